import type { Moment } from "../../../analysis/findings";
import type { Reason } from "../../../analysis/reasons";
import { friendsSide, type Game, personsSide } from "../../../model/game";
import { opponentOf, type Side } from "../../../model/line";
import { moversOf } from "../../../model/played";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

/** What a move cost, which was better, and why, if there is a reason to give. */
export function coachWords(props: StudyProps, moment: Moment): [string, string, string] {
  const { coach: words, review } = studyWords(props.t);
  const { square, best, discs, cost } = moment;
  const reason = props.study.coach.lesson?.reason;
  const price = discs === undefined ? words.estimatedCost(square, cost) : words.cost(square, discs);
  return [price, review.better(best), reason ? sentenceOf(props, moment, reason) : ""];
}

/** The person may have changed sides during the game. */
function isYours(game: Game, side: Side, ply: number): boolean {
  const own = personsSide(game);
  const mover = own && !friendsSide(game) && moversOf(game)[ply - 1];
  return mover ? mover.kind === "person" : own === side;
}

function sentenceOf(
  { session, t }: StudyProps,
  { side, best, ply }: Moment,
  reason: Reason,
): string {
  const { reasons, instead, you } = studyWords(t).coach;
  const mover = isYours(session.game, side, ply) ? you : t.sides[side];
  const opponent = t.sides[opponentOf(side)];
  switch (reason.kind) {
    case "missedCorner":
    case "xSquare":
      return reasons[reason.kind](reason.corner);
    case "gaveCorner":
      return reasons.gaveCorner(reason.corner, opponent, reason.via.length === 0);
    case "lastInRegion":
      return reasons.lastInRegion(mover, opponent, best);
    case "mobility": {
      const { played, better } = reason;
      const left = reasons.mobility(mover, played.own.length, played.theirs.length);
      return `${left} ${instead(best, better.own.length, better.theirs.length)}`;
    }
  }
}
