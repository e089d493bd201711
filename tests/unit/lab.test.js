import { expect, test, vi } from "vitest";
import { budgets } from "../../www/features/lab/experiments/budgets";
import { cores } from "../../www/features/lab/experiments/cores";
import { equalTime } from "../../www/features/lab/experiments/equal-time";
import { kernels } from "../../www/features/lab/experiments/kernels";
import { RATE } from "../../www/features/lab/experiments/measures";
import { policy } from "../../www/features/lab/experiments/policy";
import {
  conclusionOf,
  csvOf,
  pointsOf,
  seriesOf,
} from "../../www/features/lab/experiments/results";
import { figuresOf } from "../../www/features/lab/lesson/terms";
import { ratios, score, spread } from "../../www/features/lab/statistics";

vi.hoisted(() => vi.stubGlobal("location", { search: "?lang=en" }));

vi.mock("../../www/model/line", () => {
  // A game of six moves, whose last names the winner.
  const after = (ply, winner) => ({
    ply,
    winner,
    current: { legal: ["a1"], toMove: ply < 6 ? ["black", "white"][ply % 2] : null },
    play: (move) => after(ply + 1, move),
  });
  return { Line: { read: () => after(0) } };
});

/** Made-up samples for every point of a plan. */
const samplesOf = (plan, valueAt, rounds = plan.rounds) =>
  Array.from({ length: rounds }, (_, round) =>
    seriesOf(plan).flatMap((series) =>
      plan.axis.columns.map((column) => ({
        series,
        column,
        value: valueAt({ column, series, round }),
      })),
    ),
  ).flat();

const conclusion = (plan, ...how) => conclusionOf(plan, samplesOf(plan, ...how));

test("medians, and ratios within each round", () => {
  expect(spread([100, 9, 20])).toEqual({ value: 20, low: 9, high: 100 });
  expect(spread([4, 1, 100, 2]).value).toBe(3);
  expect(ratios([2, 30], [1, 10, 7])).toEqual([2, 3]);
});

test("a score's interval holds the true score about 95% of the time", () => {
  for (const [games, truth] of [
    [6, 0.5],
    [20, 0.5],
    [20, 0.9],
    [40, 0.7],
  ]) {
    // Every way for the pairs to be won, split and lost, with its probability.
    let outcomes = new Map([["0,0", 1]]);
    for (let pair = 0; pair < games / 2; pair++) {
      const next = new Map();
      for (const [key, chance] of outcomes) {
        const [won, split] = key.split(",").map(Number);
        const add = (to, odds) => next.set(to, (next.get(to) ?? 0) + chance * odds);
        add(`${won + 1},${split}`, truth ** 2);
        add(`${won},${split + 1}`, 2 * truth * (1 - truth));
        add(key, (1 - truth) ** 2);
      }
      outcomes = next;
    }
    let covered = 0;
    for (const [key, chance] of outcomes) {
      const [won, split] = key.split(",").map(Number);
      const pairs = Array(games / 2).fill(0);
      const { low, high } = score(pairs.fill(0.5, 0, won + split).fill(1, 0, won));
      if (low <= truth && truth <= high) covered += chance;
    }
    expect(covered).toBeGreaterThan(0.9);
    expect(covered).toBeLessThan(0.995);
  }
});

test.for([1, 999, 390_000, 1e6, 5_000_001])("a rate axis reaches %i in a few steps", (highest) => {
  const ticks = RATE.ticks(highest);
  expect(ticks.at(-1)).toBeGreaterThanOrEqual(highest);
  expect(ticks.at(-2)).toBeLessThan(highest);
  expect(ticks.length).toBeLessThanOrEqual(6);
});

test("a kernel is faster only if every round says so", () => {
  const plan = kernels.plan({ moves: 0, rounds: 3 }, 1);
  const rates = (paired) => (at) =>
    ({ scalar: 100, paired: paired[at.round], batch: 500 })[at.column];
  expect(conclusion(plan, rates([120, 130, 110]))).toMatch(
    /1.20 times \(1.10 to 1.30\).*pays here/,
  );
  expect(conclusion(plan, rates([120, 130, 99]))).toMatch(/lost in the noise.*5.00 times/);
  expect(conclusion(plan, rates([90, 80, 99]))).toMatch(/SIMD does not pay/);
  expect(conclusion(plan, rates([120, 130]), 2)).toMatch(/too little/);
});

test("the cores tried end at the machine's, and one core proves nothing", () => {
  const plan = (threads) => cores.plan({ program: "paper", rounds: 3 }, threads);
  expect(plan(10).axis.columns).toEqual([1, 2, 3, 4, 6, 8, 10]);
  const rate = ({ column, series }) => (series === 1 ? 25 : 150) * column;
  expect(conclusion(plan(4), rate)).toMatch(/4 cores ran 4.00.*do help.*6.00.*as in the paper/);
  expect(conclusion(plan(1), rate)).toMatch(/^One thread can show nothing/);
});

test("what is said of more cores is true of every line", () => {
  const plan = cores.plan({ program: "paper", rounds: 3 }, 2);
  const withGain = (gain) => conclusion(plan, (at) => (at.column === 1 ? 100 : 100 * gain(at)));
  const mostlyFalls = withGain(({ series }) => (series === 128 ? 1.2 : 0.8));
  expect(mostlyFalls).toMatch(/help only at 128 a leaf\. They hurt at 1, 2, 4, 8, 16, 32 and 64 a/);
  expect(mostlyFalls).not.toMatch(/do help/);
  expect(withGain(({ series, round }) => (series === 4 ? 1.5 : 0.9 + round / 10))).toMatch(
    /with 4 playouts a leaf, 2 cores ran 1.50.*only at 4 a leaf. The rounds disagree at 1, 2, 8/,
  );
  expect(withGain(() => 0.8)).toMatch(/slower at every size/);
  expect(withGain(({ round }) => 0.9 + round / 10)).toMatch(/lost in the noise/);
});

test("a node's figures add up as shown, and keep the order of the true sums", () => {
  const nodes = [];
  for (let playouts = 1; playouts <= 40; playouts++) {
    for (let wins = 0; wins <= playouts; wins += 0.5) {
      nodes.push({ mean: wins / playouts, bonus: Math.sqrt((2 * Math.log(41)) / playouts) });
    }
  }
  let lastSum = 0;
  for (const node of nodes.sort((a, b) => a.mean + a.bonus - (b.mean + b.bonus))) {
    const [mean, bonus, sum] = Object.values(figuresOf(node)).map(Number);
    expect(mean + bonus).toBeCloseTo(sum, 9);
    expect(Math.abs(mean - node.mean)).toBeLessThan(0.00501);
    expect(Math.abs(bonus - node.bonus)).toBeLessThan(0.01);
    expect(sum).toBeGreaterThanOrEqual(lastSum);
    lastSum = sum;
  }
  expect(figuresOf({ mean: 0, bonus: Infinity })).toMatchObject({ bonus: "∞", sum: "∞" });
});

test("one lucky point of eight is not called stronger", () => {
  const plan = equalTime.plan({ program: "paper", ms: 10, games: 20 }, 2);
  const lucky = [1, 1, 1, 1, 1, 0.5, 0.5, 0.5, 0.5, 0.5];
  expect(score(lucky).low).toBeGreaterThan(0.5);
  expect(conclusion(plan, ({ column, round }) => (column === 4 ? lucky[round] : 0.5))).toMatch(
    /75% .* at 4 playouts a leaf.*do not show it to be stronger/,
  );
  expect(conclusion(plan, ({ column }) => ({ 2: 1, 4: 1, 128: 0 })[column] ?? 0.5)).toMatch(
    /stronger at 2 and 4 a leaf.*weaker at 128 a leaf/,
  );
});

test("more playouts are said to help only if they did", () => {
  const plan = budgets.plan({ program: "paper", opponent: 200, games: 20 }, 2);
  const slope = (sign) => (at) => 0.5 + (sign * Math.sign(at.column - 200)) / 2;
  expect(conclusion(plan, slope(1))).toMatch(/25 scored 0%.*3,200 scored 100%.*stronger player/);
  expect(conclusion(plan, slope(0))).toMatch(/luck could explain/);
  expect(conclusion(plan, slope(-1))).toMatch(/goes against/);
});

test("a match swaps colours, scores for the challenger, and gives both sides the same time", async () => {
  const calls = [];
  let challengerSide;
  const bench = {
    warmUp() {},
    forget: (player) => calls.push(`forget ${player}`),
    search({ threads, options: { kernel, playoutsPerLeaf, ms, exploration } }, { player }) {
      calls.push(
        `${player} ${kernel} ${threads} ${playoutsPerLeaf} ${ms} ${exploration.toFixed(2)}`,
      );
      challengerSide = (player === "black") === (kernel === "paired") ? "black" : "white";
      return { move: challengerSide };
    },
  };
  const run = equalTime.plan({ program: "paper", ms: 30, games: 6 }, 4).run(bench);
  expect((await run.next()).value).toEqual({ column: 1, value: 1 });
  const [simd, scalar] = ["paired 4 1 30 1.41", "scalar 1 1 30 1.41"];
  const game = (black, white) => [
    `black ${black}`,
    `white ${white}`,
    "forget black",
    "forget white",
  ];
  expect(calls).toEqual([...game(simd, scalar), ...game(scalar, simd)]);
});

test("guided is said to be better only at a budget where it was", () => {
  const plan = policy.plan({ playouts: 1000, ms: 30, games: 20 }, 2);
  const scoring = (playouts, time) => (at) => (at.column === "Equal time" ? time : playouts);
  expect(conclusion(plan, scoring(1, 0))).toMatch(
    /1,000 playouts a move each, guided scored 100%.*more of each.*30 ms.* 0%.*not worth/,
  );
  expect(conclusion(plan, scoring(0.5, 1))).toMatch(/luck could explain.*is worth the time/);
  expect(conclusion(plan, scoring(0, 0.5))).toMatch(/less of each.*luck could explain/);
});

test("guided meets classic with the same playouts and then the same time, and its score counts", async () => {
  const searches = new Set();
  const bench = {
    warmUp() {},
    forget() {},
    search({ threads, options: { style, playouts, ms } }, { player }) {
      searches.add(`${style} ${threads} ${playouts} ${ms}`);
      // Guided wins by playouts, and classic by time.
      const wins = (style === "guided") === (ms === undefined);
      return { move: wins === (player === "black") ? "black" : "white" };
    },
  };
  const run = policy.plan({ playouts: 100, ms: 30, games: 6 }, 4).run(bench);
  expect((await run.next()).value).toEqual({ column: "Equal playouts", value: 1 });
  expect((await run.next()).value).toEqual({ column: "Equal time", value: 0 });
  expect([...searches]).toEqual([
    "guided 1 100 undefined",
    "classic 1 100 undefined",
    "guided 1 undefined 30",
    "classic 1 undefined 30",
  ]);
});

test("the CSV has a row for each point, with the settings", () => {
  const settings = { program: "paper", rounds: 3 };
  const plan = cores.plan(settings, 2);
  const samples = samplesOf(plan, ({ column, round }) => 1e6 * column + 1000 * round);
  const rows = csvOf(plan, pointsOf(plan, samples), settings).split("\r\n");
  expect(rows).toHaveLength(18);
  expect([rows[0], rows[16]]).toEqual([
    "Playouts a leaf,Cores,Playouts a second,Slowest,Fastest,Rounds,program,rounds",
    "128,2,2001000,2000000,2002000,3,paper,3",
  ]);
});
