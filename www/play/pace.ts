// How long things take: the engine's speed on this device, and the pause before it answers.

import { prefersStillness, ripple } from "../board/ripple";
import type { SearchResult } from "../engine";
import type { Line } from "../model/line";
import type { Style } from "../model/settings";

/** Shorter searches measure mostly the cost of starting one. */
const SHORTEST_SAMPLE_MS = 40;
const GUESSED_MS_PER_PLAYOUT = { guided: 1 / 400, classic: 1 / 2000 };

const BEAT_MS = 160;
const PASS_NOTICE_MS = 1000;
const READING_MS = 1200;

const measuredMsPerPlayout: Partial<Record<Style, number>> = {};

/** A playout's cost as a part of its cost in the opening. A classic one runs to the game's end. */
const relativeCost = (style: Style, board: string) =>
  style === "classic" ? (board.split("-").length + 19) / 80 : 1;

export const speedIsMeasured = (style: Style) => style in measuredMsPerPlayout;

export function recordSpeed(board: string, { style, playouts, ms, exact }: SearchResult) {
  // A search that ends in a proof has spent its time in the solver.
  if (ms < SHORTEST_SAMPLE_MS || playouts === 0 || exact !== undefined) return;
  measuredMsPerPlayout[style] = ms / playouts / relativeCost(style, board);
}

export function expectedMs(style: Style, board: string, playouts: number): number {
  const msPerPlayout = measuredMsPerPlayout[style] ?? GUESSED_MS_PER_PLAYOUT[style];
  return playouts * relativeCost(style, board) * msPerPlayout;
}

/** How long the last move stays alone on the board, so that the player sees what it did. */
export function pauseAfter({ previous, current }: Line, showingSearch: boolean): number {
  if (document.hidden) return 0;
  const turns =
    previous && !prefersStillness() ? ripple(previous.board, current.board, current.move) : [];
  const settled = Math.max(0, ...turns.map(({ end }) => end));
  return (
    settled + Math.max(BEAT_MS, current.passed ? PASS_NOTICE_MS : 0, showingSearch ? READING_MS : 0)
  );
}
