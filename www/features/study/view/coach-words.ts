import type { Mistake } from "../../../analysis/lesson";
import type { Stake } from "../../../analysis/ownership";
import type { Reason } from "../../../analysis/reasons";
import { columnOf, indexOf, rotated, rowOf } from "../../../board/scene";
import { friendsSide, type Game, personsSide } from "../../../model/game";
import { opponentOf, type Side } from "../../../model/line";
import { moversOf } from "../../../model/played";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

/** What a move cost, which was better, why if there is a reason to give, and any small print. */
export function coachWords(props: StudyProps, moment: Mistake) {
  const { coach: words, review } = studyWords(props.t);
  const { square, best, discs, cost } = moment;
  const { lesson, correctedCost } = props.study.coach;
  const reason = lesson?.reason;
  return {
    cost: discs === undefined ? words.estimatedCost(square, cost) : words.cost(square, discs),
    advice: review.better(best),
    reason: reason ? sentenceOf(props, moment, reason) : "",
    definition: reason?.kind === "gaveSquares" ? words.playouts : "",
    correction: correctedCost === undefined ? "" : words.corrected(correctedCost),
  };
}

/** Where an edge is seen on a board that may be turned. */
function edgeOf({ squares }: Stake, degrees: number) {
  const seen = squares.map((square) => rotated(indexOf(square), degrees));
  if (seen.every((index) => columnOf(index) === 0)) return "left";
  if (seen.every((index) => columnOf(index) === 7)) return "right";
  return seen.every((index) => rowOf(index) === 0) ? "top" : "bottom";
}

/** The person may have changed sides during the game. */
function isYours(game: Game, side: Side, ply: number): boolean {
  const own = personsSide(game);
  const mover = own && !friendsSide(game) && moversOf(game)[ply - 1];
  return mover ? mover.kind === "person" : own === side;
}

function sentenceOf(
  { session, t }: StudyProps,
  { side, square, best, ply }: Mistake,
  reason: Reason,
): string {
  const { reasons, instead, you, edges, area } = studyWords(t).coach;
  const mover = isYours(session.game, side, ply) ? you : t.sides[side];
  const opponent = t.sides[opponentOf(side)];
  switch (reason.kind) {
    case "missedCorner":
      return reasons.missedCorner(reason.corner);
    case "gaveCorner":
      return reasons.gaveCorner(reason.corner, opponent, reason.via.length === 0);
    case "lastInRegion":
      return reasons.lastInRegion(mover, opponent, best);
    case "mobility": {
      const { played, better } = reason;
      const left = reasons.mobility(mover, played.own.length, played.theirs.length);
      return `${left} ${instead(best, better.own.length, better.theirs.length)}`;
    }
    case "gaveSquares": {
      const { shape, squares, played, better } = reason;
      const told = { square, best, opponent, played: t.percent(played), better: t.percent(better) };
      if (shape === "corner") return reasons.cornerShare(squares.join(""), told);
      const what =
        shape === "edge" ? edges[edgeOf(reason, session.settings.rotate)] : area(squares.length);
      return reasons.share(what, told);
    }
  }
}
