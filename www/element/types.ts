import type { GameState } from "../rules/types";

export type { GameState };

/** The values of the `position` and `ply` attributes that would show this game as it is. */
export interface GameRecord {
  position: string;
  ply: number;
}

/**
 * Answers with one of `state.legal`. `signal` is aborted once the answer is no longer wanted, as
 * after Undo.
 */
export type Opponent = (turn: {
  state: GameState;
  signal: AbortSignal;
}) => string | Promise<string>;

/** The events that `<outflank-game>` fires. All of them bubble. */
export interface OutflankEventMap {
  "outflank-move": CustomEvent<{
    move: string;
    side: "black" | "white";
    by: "human" | "engine";
    state: GameState;
  }>;
  "outflank-end": CustomEvent<{
    winner: "black" | "white" | null;
    score: [number, number];
    /** Absent if the game was played out. */
    reason?: "resignation" | "time";
    state: GameState;
  }>;
  "outflank-puzzle": CustomEvent<{ solved: boolean; state: GameState }>;
  "outflank-change": CustomEvent<{ state: GameState }>;
  "outflank-error": CustomEvent<{ message: string }>;
}
