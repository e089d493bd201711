import type { Path } from "../../../model/tree";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

const MOVES_SHOWN = 10;

type Props = StudyProps & { from: Path; moves: Path; named?: boolean };

/** The best play from a place in the game. Each move plays it out that far. */
export function BestLine({ study, t, from, moves, named }: Props) {
  const { bestLine } = studyWords(t);
  return (
    <p class="footnote best-line" title={bestLine}>
      {named && <span>{bestLine}</span>}
      {moves.slice(0, MOVES_SHOWN).map((square, index) => (
        <button
          key={square}
          type="button"
          tabIndex={index ? -1 : 0}
          onClick={() => study.goTo([...from, ...moves.slice(0, index + 1)])}
        >
          {square}
        </button>
      ))}
    </p>
  );
}
