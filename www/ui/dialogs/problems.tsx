import type { GameList, GameRecord, Problem } from "../../records";
import { isolated } from "../../records/bidi";
import { mainLine } from "../../records/record";
import type { Strings } from "../../strings";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import { once } from "../second-tap";

interface ProblemsProps {
  list: Pick<GameList, "problems" | "problemCount">;
  t: Strings;
  /** Opens a game as far as its fault, or with that corrected. */
  onOpen?(record: GameRecord, problem: Problem): void;
}

export function Problems({ list, t, onOpen }: ProblemsProps) {
  const words = libraryWords(t).open;
  const { problems, problemCount } = list;
  if (problemCount === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="problems" role="alert" tabIndex={0}>
      {problemCount > 1 && <b>{words.problems(problemCount)}</b>}
      {problems.map(({ file, partial, corrections = [], ...problem }, index) => (
        <p key={index}>
          {[isolated(file), recordWords(t).problem(problem)].filter(Boolean).join(": ")}
          {onOpen && corrections.length > 0 && <> {recordWords(t).correctable}</>}
          {onOpen &&
            corrections.map(({ record, ...change }) => (
              <button
                key={change.number + change.square}
                type="button"
                class="plain"
                onClick={once(() => onOpen(record, { file, ...problem }))}
              >
                {recordWords(t).correction(change.number, change.written, change.square)}
              </button>
            ))}
          {partial && onOpen && (
            <button
              type="button"
              class="plain"
              onClick={once(() => onOpen(partial, { file, ...problem }))}
            >
              {recordWords(t).openPartial(mainLine(partial).length)}
            </button>
          )}
        </p>
      ))}
      {problemCount > problems.length && <p>{words.more(problemCount - problems.length)}</p>}
    </div>
  );
}

interface WarningsProps {
  list: Pick<GameList, "warnings" | "warningCount">;
  t: Strings;
}

export function Warnings({ list: { warnings, warningCount }, t }: WarningsProps) {
  if (warningCount === 0) return null;
  const more = warningCount - warnings.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="problems warnings" role="note" tabIndex={0}>
      {warnings.map(({ file, ...warned }, index) => (
        <p key={index}>
          {[isolated(file), recordWords(t).warning(warned)].filter(Boolean).join(": ")}
        </p>
      ))}
      {more > 0 && <p>{libraryWords(t).open.more(more)}</p>}
    </div>
  );
}
