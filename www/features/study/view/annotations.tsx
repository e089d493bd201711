import type { Mark } from "../../../records/record";
import { Choice } from "../../../ui/choice";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

const MARKS: Mark[] = ["!!", "!", "!?", "?!", "?", "??"];
/** A box that held more would be slow to type in. A file may have more, which is kept. */
const MOST_COMMENT_CHARACTERS = 50_000;

/** For a text box. `maxLength` would cut a pasted text without a word, so this refuses it with one. */
export function editing(
  { session, t }: StudyProps,
  text: string,
  most: number,
  set: (text: string) => void,
) {
  const words = studyWords(t);
  if (text.length > MOST_COMMENT_CHARACTERS) {
    return { value: "", placeholder: words.tooLongToEdit, readOnly: true };
  }
  function onInput({ currentTarget: box }: { currentTarget: { value: string } }) {
    if (box.value.length <= Math.max(most, text.length)) return set(box.value);
    session.notify({ text: words.tooLong(box.value.length, most) });
    box.value = text;
  }
  return { value: text, onInput };
}

/** The comment and the mark of the move on the board. */
export function Annotations(props: StudyProps) {
  const { study, session, t } = props;
  const { game } = session;
  const { node } = study;
  const words = studyWords(t);
  const names = Object.fromEntries(MARKS.map((mark) => [mark, `${mark} ${words.marks[mark]}`]));
  return (
    <div class="annotations">
      <textarea
        rows={2}
        dir="auto"
        aria-label={words.comment}
        placeholder={node ? words.commentOn(node.square) : words.comment}
        {...editing(props, (node ?? game).comment ?? "", MOST_COMMENT_CHARACTERS, (text) =>
          study.annotate("comment", text),
        )}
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
