import { studyWords } from "../../analysis/words";
import { tagOf } from "../../model/game";
import { Choice } from "../../play/view/choice";
import type { Mark } from "../../records/record";
import type { StudyProps } from "./props";

const MARKS: Mark[] = ["!!", "!", "!?", "?!", "?", "??"];
const MOST_TITLE_CHARACTERS = 200;
const MOST_COMMENT_CHARACTERS = 10_000;

/** The study's title, and the mark and the comment of the move on the board. */
export function Annotations({ study, session, t }: StudyProps) {
  const { game } = session;
  const { node } = study;
  const words = studyWords(t);
  const names = Object.fromEntries(MARKS.map((mark) => [mark, `${mark} ${words.marks[mark]}`]));
  return (
    <div class="annotations">
      <input
        type="text"
        dir="auto"
        aria-label={words.title}
        placeholder={words.title}
        maxLength={MOST_TITLE_CHARACTERS}
        value={tagOf(game, "Title")}
        onInput={({ currentTarget }) => study.setTitle(currentTarget.value)}
      />
      {node && (
        <Choice<string>
          label={words.mark}
          values={["", ...MARKS]}
          names={{ "": words.noMark, ...names }}
          value={node.mark ?? ""}
          onChoose={(chosen) =>
            study.annotate(
              "mark",
              MARKS.find((mark) => mark === chosen),
            )
          }
        />
      )}
      <textarea
        rows={1}
        dir="auto"
        aria-label={words.comment}
        placeholder={node ? words.commentOn(node.square) : words.comment}
        maxLength={MOST_COMMENT_CHARACTERS}
        value={(node ?? game).comment ?? ""}
        onInput={({ currentTarget }) => study.annotate("comment", currentTarget.value)}
      />
    </div>
  );
}
