// In My games: the rating, its graph, and the record at each step.

import type { Strings } from "../../strings";
import type { Ladder } from "./ladder";
import type { Result } from "./results";
import { figureOf, type Step, stepOf } from "./steps";
import { ladderWords } from "./words";

/** A graph's edges are multiples of this. */
const GRID = 100;
const SCORES = [1, 0.5, 0];

export function Progress({ ladder: { results, ratings }, t }: { ladder: Ladder; t: Strings }) {
  const words = ladderWords(t);
  const rating = ratings.at(-1);
  if (rating === undefined) return <p class="small">{words.none}</p>;
  return (
    <section class="progress">
      <details>
        <summary>{words.summary(rating, ratings.length)}</summary>
        <p class="small">{words.scale}</p>
        <Records results={results} t={t} />
      </details>
      <Graph ratings={ratings} t={t} />
    </section>
  );
}

function Graph({ ratings, t }: { ratings: number[]; t: Strings }) {
  const lowest = ratings.reduce((a, b) => Math.min(a, b));
  const highest = ratings.reduce((a, b) => Math.max(a, b));
  const bottom = GRID * Math.floor(lowest / GRID);
  const top = GRID * (Math.floor(highest / GRID) + 1);
  const points = ratings.map((rating, game) => ({
    x: ratings.length > 1 ? (100 * game) / (ratings.length - 1) : 50,
    y: (100 * (top - rating)) / (top - bottom),
  }));
  const last = points.at(-1);
  const label = ladderWords(t).graph(ratings[0] ?? 0, lowest, highest);
  return (
    <div class="rating-graph" role="img" aria-label={label}>
      <span>{top}</span>
      <span>{bottom}</span>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
        <path d={`M${last?.x},${last?.y}h0`} />
      </svg>
    </div>
  );
}

/** For each step that has been played, the strongest first, the count of each of `SCORES`. */
function recordsOf(results: Result[]) {
  const records = new Map<string, Step & { counts: number[] }>();
  for (const { opponent, score } of results) {
    const step = stepOf(opponent);
    const key = step.style + step.level;
    const before = records.get(key)?.counts ?? [];
    const counts = SCORES.map((each, index) => (before[index] ?? 0) + Number(each === score));
    records.set(key, { ...step, counts });
  }
  return [...records.values()].sort((a, b) => b.rating - a.rating);
}

function Records({ results, t }: { results: Result[]; t: Strings }) {
  return (
    <table>
      <thead>
        <tr>
          {ladderWords(t).columns.map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {recordsOf(results).map(({ counts, ...step }) => (
          <tr key={step.style + step.level}>
            <th scope="row">
              {t.opponents[step.style].name} {step.level}
            </th>
            <td>{figureOf(step)}</td>
            {SCORES.map((score, index) => (
              <td key={score}>{counts[index]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
