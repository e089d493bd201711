import type { Lesson, Mistake } from "../../../analysis/lesson";
import { type Step, stepsOf } from "../../../analysis/reasons";
import type { Mark, Tint } from "../../../board/scene";
import { opponentOf, type Side } from "../../../model/line";
import type { Strings } from "../../../strings";
import { studyWords } from "../words";

const STEPS_DRAWN = 5;
const TINT_STRENGTH = 0.75;

/** The move that was played and the reason against it, or else the start of the better line. */
export function coachMarks(moment: Mistake, lesson: Lesson | undefined, t: Strings): Mark[] {
  const words = studyWords(t).coach.marks;
  const [mover, opponent] = [moment.side, opponentOf(moment.side)];
  const shaded = (squares: string[], spoken: string) =>
    squares.map((square): Mark => ({ square, shape: "shade", spoken }));
  const dots = (squares: string[], side: Side) =>
    squares.map(
      (square): Mark => ({ square, shape: "dot", side, spoken: words.move(t.sides[side]) }),
    );
  const numbered = (steps: Step[]) =>
    steps.map(({ square, own }, index): Mark => {
      const side = own ? mover : opponent;
      const spoken = words.step(index + 1, t.sides[side]);
      return { square, shape: "disc", side, text: `${index + 1}`, spoken };
    });

  function explain({ reason, better }: Lesson): Mark[] {
    switch (reason?.kind) {
      case "missedCorner":
        return shaded([reason.corner], words.corner);
      case "gaveCorner":
        return [...shaded([reason.corner], words.corner), ...numbered(reason.via)];
      case "lastInRegion":
        return shaded(reason.region, words.region);
      case "gaveSquares":
        return reason.lost.map((square) => ({
          square,
          shape: "outline",
          spoken: words.givenAway(t.sides[opponent]),
        }));
      case "mobility":
        return [...dots(reason.played.own, mover), ...dots(reason.played.theirs, opponent)];
      case undefined: {
        // A number would be hidden under the cross, so the line stops short of that square.
        const steps = stepsOf(better).slice(0, STEPS_DRAWN);
        const hidden = steps.findIndex(({ square }) => square === moment.square);
        return numbered(hidden < 0 ? steps : steps.slice(0, hidden));
      }
    }
  }
  const cross: Mark = { square: moment.square, shape: "cross", side: mover, spoken: words.played };
  return [...(lesson ? explain(lesson) : []), cross];
}

/** The squares that the move gave away, in the colour of the side that they go to. */
export function coachTints({ side }: Mistake, lesson: Lesson | undefined): Tint[] {
  const lost = lesson?.reason?.kind === "gaveSquares" ? lesson.reason.lost : [];
  return lost.map((square) => ({ square, side: opponentOf(side), strength: TINT_STRENGTH }));
}
