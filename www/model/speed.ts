// How long playouts take on this device.

import type { SearchResult, Style } from "../engine";

/** Shorter searches measure mostly the cost of starting one. */
const SHORTEST_SAMPLE_MS = 40;
const GUESSED_MS_PER_PLAYOUT = { guided: 1 / 500, classic: 1 / 2000 };

const measuredMsPerPlayout: Partial<Record<Style, number>> = {};

/** A playout runs to the game's end. This is its cost as a part of its cost in the opening. */
const relativeCost = (empties: number) => (empties + 20) / 80;

export const speedIsMeasured = (style: Style) => style in measuredMsPerPlayout;

export function recordSpeed(empties: number, { style, playouts, ms, exact }: SearchResult) {
  // A search that ends in a proof has spent its time in the solver.
  if (ms < SHORTEST_SAMPLE_MS || playouts === 0 || exact !== undefined) return;
  measuredMsPerPlayout[style] = ms / playouts / relativeCost(empties);
}

export function expectedMs(style: Style, empties: number, playouts: number): number {
  const msPerPlayout = measuredMsPerPlayout[style] ?? GUESSED_MS_PER_PLAYOUT[style];
  return playouts * relativeCost(empties) * msPerPlayout;
}
