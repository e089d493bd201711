// How long things take: the engine's speed on this device, and the pause before it answers.

import { prefersStillness, ripple } from "../board/ripple";
import type { Game } from "./game";

/** Shorter searches measure mostly the cost of starting one. */
const SHORTEST_SAMPLE_MS = 40;
const GUESSED_MS_PER_PLAYOUT = 1 / 2000;

const BEAT_MS = 160;
const PASS_NOTICE_MS = 1000;
const READING_MS = 1200;

let measuredMsPerPlayout: number | undefined;

/** A playout's cost as a part of its cost in the opening: it shortens as the board fills. */
const relativeCost = (board: string) => (board.split("-").length + 19) / 80;

export const speedIsMeasured = () => measuredMsPerPlayout !== undefined;

export function recordSpeed(board: string, { playouts, ms }: { playouts: number; ms: number }) {
  if (ms < SHORTEST_SAMPLE_MS || playouts === 0) return;
  measuredMsPerPlayout = ms / playouts / relativeCost(board);
}

export const expectedMs = (board: string, playouts: number) =>
  playouts * relativeCost(board) * (measuredMsPerPlayout ?? GUESSED_MS_PER_PLAYOUT);

/** How long the last move stays alone on the board, so that the player sees what it did. */
export function pauseAfter({ previous, current }: Game, showingSearch: boolean): number {
  if (document.hidden) return 0;
  const turns =
    previous && !prefersStillness() ? ripple(previous.board, current.board, current.move) : [];
  const settled = Math.max(0, ...turns.map(({ end }) => end));
  return (
    settled + Math.max(BEAT_MS, current.passed ? PASS_NOTICE_MS : 0, showingSearch ? READING_MS : 0)
  );
}
