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
  /** Black's and White's discs during play, and the official score after the last possible move. */
  score: [number, number];
}

export interface Rules {
  /**
   * The game after a position's moves, as `<outflank-game>` gives it. Empty or absent means the
   * opening. A bad position throws an error that names the move and the cause.
   */
  state(position?: string): GameState;
}
