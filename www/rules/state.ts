import type { Line } from "../model/line";
import type { GameState } from "./types";

/** A copy, so that nothing a host does to it reaches the game. */
export function stateOf({ current, transcript, over }: Line): GameState {
  const { board, toMove, legal, score } = current;
  return { board, toMove, legal: [...legal], transcript, over, score: [...score] };
}
