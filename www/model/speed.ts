// How long playouts take on this device.

import { signal } from "@preact/signals";
import type { SearchResult, Style } from "../engine";

/** Shorter searches measure mostly the cost of starting one. */
const SHORTEST_SAMPLE_MS = 40;
/** Fewer playouts take that long only if something else has held them up. */
const FEWEST_PLAYOUTS = 10_000;
const GUESSED_MS_PER_PLAYOUT = { guided: 1 / 500, classic: 1 / 2000 };

const measuredMsPerPlayout = signal<Partial<Record<Style, number>>>({});

/** A playout runs to the game's end. This is its cost as a part of its cost in the opening. */
const relativeCost = (empties: number) => (empties + 20) / 80;

export const speedIsMeasured = (style: Style) => style in measuredMsPerPlayout.value;

/** Whether a search shows the speed of playouts. One that ends in a proof has been in the solver. */
export const isMeasurable = ({ playouts, ms, exact }: SearchResult, fewest = FEWEST_PLAYOUTS) =>
  ms >= SHORTEST_SAMPLE_MS && playouts >= fewest && exact === undefined;

export function recordSpeed(empties: number, result: SearchResult, fewest?: number) {
  if (!isMeasurable(result, fewest)) return;
  const { style, playouts, ms } = result;
  const msPerPlayout = ms / playouts / relativeCost(empties);
  measuredMsPerPlayout.value = { ...measuredMsPerPlayout.value, [style]: msPerPlayout };
}

export function expectedMs(style: Style, empties: number, playouts: number): number {
  const msPerPlayout = measuredMsPerPlayout.value[style] ?? GUESSED_MS_PER_PLAYOUT[style];
  return playouts * relativeCost(empties) * msPerPlayout;
}
