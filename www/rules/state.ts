import type { Line } from "../model/line";
import type { GameState } from "./types";

/** A copy, so that nothing a host does to it reaches the game. */
export function stateOf({ current, transcript, over }: Line, isForfeited = false): GameState {
  const { board, toMove, legal, score } = current;
  const state = {
    board,
    toMove,
    legal: [...legal],
    transcript,
    over,
    score: [...score],
  } satisfies GameState;
  return isForfeited ? { ...state, toMove: null, legal: [], over: true } : state;
}
