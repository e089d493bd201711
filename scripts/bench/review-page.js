// The half of review.js that runs in the browser.
import { Evaluator } from "../../www/analysis/evaluator";
import { findingsOf } from "../../www/analysis/findings";
import { Reviewer } from "../../www/analysis/review";
import { createEngine } from "../../www/engine";
import { Line } from "../../www/model/line";
import { loadRules } from "../../www/model/rules";

await loadRules();

/** @type {Evaluator | undefined} */
let evaluator;

/** A new engine remembers nothing, and the time includes its start. */
async function restart() {
  evaluator?.engine.destroy();
  evaluator = new Evaluator(await createEngine(), new AbortController().signal);
  return evaluator;
}

/** @param {string} transcript */
export async function firstPass(transcript) {
  const game = Line.read(transcript);
  const start = performance.now();
  const fresh = await restart();
  const { appraisals } = await new Reviewer(game, 1).run(fresh, () => {});
  const seconds = (performance.now() - start) / 1000;
  const moves = findingsOf(game, appraisals).moments.map((moment) => {
    const before = game.at(moment.ply - 1);
    return {
      ...moment,
      empties: before.empties,
      isForced: before.current.legal.length === 1,
      before: before.position,
      after: game.at(moment.ply).position,
      afterBetter: moment.better && before.play(moment.better).position,
    };
  });
  return { seconds, threads: fresh.engine.threads, moves };
}

/**
 * Black's margin.
 * @param {string} position
 */
export async function solve(position) {
  const { value } = await (evaluator ?? (await restart())).solve(Line.read(position));
  return value.margin;
}
