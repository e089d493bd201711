import { type Findings, findingsOf } from "../../analysis/findings";
import { passesOf } from "../../analysis/review";
import type { Appraisal } from "../../model/appraisal";
import { type Game, lineOf, type Review } from "../../model/game";
import type { Line } from "../../model/line";
import { dealtAlong } from "../../model/played";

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
