import { studyWords } from "../../analysis/words";
import { tagOf } from "../../model/game";
import { Choice } from "../../play/view/choice";
import type { Mark } from "../../records/record";
import type { StudyProps } from "./props";

const MARKS: Mark[] = ["!!", "!", "!?", "?!", "?", "??"];
const MOST_TITLE_CHARACTERS = 200;
const MOST_COMMENT_CHARACTERS = 10_000;

export function Title({ study, session, t }: StudyProps) {
  const { title } = studyWords(t);
  return (
    <input
      type="text"
      class="title"
      dir="auto"
      aria-label={title}
      placeholder={title}
      maxLength={MOST_TITLE_CHARACTERS}
      value={tagOf(session.game, "Title")}
      onInput={({ currentTarget }) => study.setTitle(currentTarget.value)}
    />
  );
}

/** The comment and the mark of the move on the board. */
export function Annotations({ study, session, t }: StudyProps) {
  const { game } = session;
  const { node } = study;
  const words = studyWords(t);
  const names = Object.fromEntries(MARKS.map((mark) => [mark, `${mark} ${words.marks[mark]}`]));
  return (
    <div class="annotations">
      <textarea
        rows={1}
        dir="auto"
        aria-label={words.comment}
        placeholder={node ? words.commentOn(node.square) : words.comment}
        maxLength={MOST_COMMENT_CHARACTERS}
        value={(node ?? game).comment ?? ""}
        onInput={({ currentTarget }) => study.annotate("comment", currentTarget.value)}
      />
      {node && (
        <Choice<string>
          label={words.mark}
          values={["", ...MARKS]}
          names={{ "": words.noMark, ...names }}
          value={node.mark ?? ""}
          // Here the arrows choose a mark, and must not also step through the game.
          events={{ onKeyDown: (event) => event.stopPropagation() }}
          onChoose={(chosen) =>
            study.annotate(
              "mark",
              MARKS.find((mark) => mark === chosen),
            )
          }
        />
      )}
    </div>
  );
}
