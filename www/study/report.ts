import { type Findings, findingsOf } from "../analysis/findings";
import { passesOf } from "../analysis/review";
import type { Appraisal } from "../model/appraisal";
import { type Game, lineOf, type Review } from "../model/game";
import type { Line } from "../model/line";

/** A stored review, and what follows from it. */
export interface Report {
  /** It stands at its end. */
  line: Line;
  appraisals: Appraisal[];
  findings: Findings;
  /** How many passes it has behind it. */
  passes: number;
}

const reports = new WeakMap<Review, Report>();

export function reportOn(game: Game, review: Review): Report {
  let report = reports.get(review);
  if (!report) {
    const { appraisals } = review;
    const line = lineOf(game, review.line);
    const [findings, passes] = [findingsOf(line, appraisals), passesOf(line, appraisals)];
    report = { line, appraisals, findings, passes };
    reports.set(review, report);
  }
  return report;
}
