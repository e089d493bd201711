import { prefersStillness, ripple } from "../board/ripple";
import type { Line } from "../model/line";

const BEAT_MS = 160;
const PASS_NOTICE_MS = 1000;
const READING_MS = 1200;

/** How long the last move stays alone on the board, so that the player sees what it did. */
export function pauseAfter({ previous, current }: Line, watchingSearch: boolean): number {
  if (document.hidden) return 0;
  const turns =
    previous && !prefersStillness() ? ripple(previous.board, current.board, current.move) : [];
  const settled = Math.max(0, ...turns.map(({ end }) => end));
  return (
    settled +
    Math.max(BEAT_MS, current.passed ? PASS_NOTICE_MS : 0, watchingSearch ? READING_MS : 0)
  );
}
