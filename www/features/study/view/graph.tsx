import { advantage, roughly } from "../../../analysis/value";
import { standingSentence } from "../../../analysis/words";
import type { Report } from "../report";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

/** Black's advantage through the game. An unseen slider over it takes clicks and keys. */
export function Graph({ study, session, t, report }: StudyProps & { report: Report }) {
  const { line: game, appraisals, findings } = report;
  const words = studyWords(t);
  const x = (ply: number) => (100 * ply) / game.length;
  // A border keeps a mark on a decided game whole.
  const y = (ply: number) => 92 - 84 * advantage(appraisals[ply]?.value ?? roughly(0));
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
        <line class="level" x2="100%" y1="50%" y2="50%" />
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
        <span>{proven > 0 && t.kinds.estimate}</span>
        <span>{proven < game.length && t.kinds.exact}</span>
      </p>
    </div>
  );
}
