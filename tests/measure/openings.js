// Measures the table of openings in docs/inside/strength.md. It takes a few minutes, so no suite
// runs it.
import { expect, test } from "vitest";
import { openingsOf } from "../unit/support/openings.js";
import { shippedEngine } from "../unit/support/shipped-engine.js";

const GAMES = 12;
const JUDGES_DEPTH = 12;

async function discsLost({ position, move, best }) {
  const request = { position, depth: JUDGES_DEPTH, moves: "all", book: false };
  const { moves } = await shippedEngine.analyse(request);
  const marginOf = (square) => moves.find((each) => each.move === square).margin;
  return marginOf(best) - marginOf(move);
}

/** Prints a row's figures, and returns how many of its games differ. */
async function measure(settings, side, isReloaded) {
  const { transcripts, drawn } = await openingsOf(settings, side, GAMES, isReloaded);
  let lost = 0;
  for (const lot of drawn) lost += await discsLost(lot);
  const different = new Set(transcripts).size;
  const figures = `${different} differ, ${drawn.length} lots, ${(lost / GAMES).toFixed(1)} discs a game`;
  console.log(
    settings.kind,
    settings.playouts,
    side,
    isReloaded ? "reloaded" : "one visit",
    figures,
  );
  return different;
}

const steps = (kind, budgets) => budgets.map((playouts) => ({ kind, playouts }));
const OPPONENTS = [
  ...steps("guided", [10, 1000, 5000, 20_000, 200_000]),
  ...steps("classic", [20_000, 200_000]),
];

test.for(OPPONENTS.flatMap((it) => ["black", "white"].map((side) => ({ ...it, side }))))(
  "$kind with $playouts playouts varies its openings as $side",
  async ({ side, ...settings }) => {
    await measure(settings, side, true);
    expect(await measure(settings, side, false)).toBeGreaterThanOrEqual(9);
  },
);
