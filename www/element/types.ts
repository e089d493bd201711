/** A game as it stands on the board. */
export interface GameState {
  /** 64 of `X` (Black), `O` (White) and `-`, from a1, b1 to h8. */
  board: string;
  /** After any forced pass; null at the end. */
  toMove: "black" | "white" | null;
  legal: string[];
  /** The moves that led here, without passes. */
  transcript: string;
  over: boolean;
  /** Black's and White's discs during play, and the official score at the end. */
  score: [number, number];
}

/** The values of the `position` and `ply` attributes that would show this game as it is. */
export interface GameRecord {
  position: string;
  ply: number;
}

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
    state: GameState;
  }>;
  "outflank-change": CustomEvent<{ state: GameState }>;
  "outflank-error": CustomEvent<{ message: string }>;
}
