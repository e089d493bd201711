import { type Findings, findingsOf, type Moment } from "../../analysis/findings";
import { passesOf } from "../../analysis/review";
import type { Appraisal } from "../../model/appraisal";
import { friendsSide, type Game, lineOf, personsSide, type Review } from "../../model/game";
import type { Line, Side } from "../../model/line";
import { dealtAlong, moversOf } from "../../model/played";
import { nodesOn, type Path, sharedLength, startsWith } from "../../model/tree";

/** A stored review, and what follows from it. */
export interface Report {
  /** It stands at its end. */
  line: Line;
  appraisals: Appraisal[];
  findings: Findings;
  /** How many passes it has behind it. */
  passes: number;
}

/** A game that is played on may come to have other dealt moves. */
const reports = new WeakMap<Review, Report & Pick<Game, "played">>();

export function reportOn(game: Game, review: Review): Report {
  let report = reports.get(review);
  if (!report || report.played !== game.played) {
    const { appraisals } = review;
    const line = lineOf(game, review.line);
    const dealt = dealtAlong(game, review.line);
    const [findings, passes] = [findingsOf(line, appraisals, dealt), passesOf(line, appraisals)];
    report = { line, appraisals, findings, passes, played: game.played };
    reports.set(review, report);
  }
  return report;
}

/** The last shorter version of each review, so that it keeps its report. */
const shortened = new WeakMap<Review, Review>();

function firstMoves(review: Review, length: number): Review {
  if (length === review.line.length) return review;
  if (shortened.get(review)?.line.length !== length) {
    const appraisals = review.appraisals.slice(0, length + 1);
    shortened.set(review, { ...review, line: review.line.slice(0, length), appraisals });
  }
  return shortened.get(review) ?? review;
}

/**
 * A game's reviews, each as far as its moves are still there, the latest last. The game keeps them
 * whole, in case a deletion is undone.
 */
export function reviewsOf(game: Game): Review[] {
  const whole = game.reviews.filter(({ line }) => nodesOn(game, line).length === line.length);
  return game.reviews.flatMap((review) => {
    const part = firstMoves(review, nodesOn(game, review.line).length);
    const isCovered = part !== review && whole.some(({ line }) => startsWith(line, part.line));
    return part.line.length === 0 || isCovered ? [] : part;
  });
}

/** Of the reviewed line that has most in common with this one. */
export function reportAlong(game: Game, squares: Path): Report | undefined {
  const shared = ({ line }: Review) => sharedLength(squares, line);
  const review = reviewsOf(game)
    .sort((a, b) => shared(a) - shared(b))
    .at(-1);
  return review && reportOn(game, review);
}

/** The reviewed moves of a side, or of both. Those of the person are the ones that they made. */
export function momentsOf(game: Game, { line, findings }: Report, side?: Side): Moment[] {
  const isPersons = side && side === personsSide(game) && !friendsSide(game);
  const played = sharedLength(line.squares, game.played ?? []);
  const movers = isPersons ? moversOf(game).slice(0, played) : [];
  return findings.moments.filter((moment) => {
    const mover = movers[moment.ply - 1];
    return mover ? mover.kind === "person" : !side || moment.side === side;
  });
}
