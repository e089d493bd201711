import { advantage, roughly } from "../../../analysis/value";
import { standingSentence } from "../../../analysis/words";
import type { Value } from "../../../model/appraisal";
import { signed } from "../../../ui/commentary";
import type { Report } from "../report";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

/** The leads, in discs, that the scale names. */
const LEADS = [12, 0, -12];
const MOVES_A_TICK = 10;

/** A border keeps a mark on a decided game whole. */
const heightOf = (value: Value) => 92 - 84 * advantage(value);

/** Black's advantage through the game. An unseen slider over it takes clicks and keys. */
export function Graph({ study, session, t, report }: StudyProps & { report: Report }) {
  const { line: game, appraisals, findings } = report;
  const words = studyWords(t);
  const x = (ply: number) => (100 * ply) / game.length;
  const y = (ply: number) => heightOf(appraisals[ply]?.value ?? roughly(0));
  // The end is left for the word.
  const ticks = [...appraisals.keys()].filter(
    (ply) => ply && ply % MOVES_A_TICK === 0 && x(ply) < 85,
  );
  const curve = appraisals.map((_, ply) => `${x(ply)},${y(ply)}`).join(" ");
  const proven = appraisals.findLastIndex(({ value }) => !value.exact) + 1;
  const here = Math.min(session.line.ply, game.length);
  const value = appraisals[here]?.value;
  const upright = (ply: number) => ({ x1: `${x(ply)}%`, x2: `${x(ply)}%`, y2: "100%" });
  return (
    <div class="graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} 100,100`} />
      </svg>
      <svg aria-hidden="true">
        {LEADS.map((lead) => {
          const height = `${heightOf(roughly(lead))}%`;
          return (
            <g key={lead} data-lead={lead}>
              <line x2="100%" y1={height} y2={height} />
              <text x="-4" y={height}>
                {signed(lead)}
              </text>
            </g>
          );
        })}
        {proven < game.length && <line class="proven" {...upright(proven)} />}
        <line class="cursor" {...upright(here)} />
        {findings.moments.map(
          ({ ply, grade }) =>
            grade && (
              <circle
                key={ply}
                data-grade={grade}
                cx={`${x(ply)}%`}
                cy={`${y(ply)}%`}
                r={grade === "blunder" ? 4.5 : 3}
              />
            ),
        )}
      </svg>
      <input
        type="range"
        aria-label={words.review.graph}
        aria-valuetext={`${t.moveOf(here, game.length)}. ${value && standingSentence(value, t)}`}
        max={game.length}
        value={here}
        onInput={({ currentTarget }) => study.goTo(game.at(currentTarget.valueAsNumber).path)}
      />
      <p aria-hidden="true">
        {ticks.map((ply) => (
          <span key={ply} style={{ left: `${x(ply)}%` }}>
            {ply}
          </span>
        ))}
        {proven < game.length && t.kinds.exact}
      </p>
    </div>
  );
}
