// What the engine makes of positions. Every value is Black's, whoever is to move.

export interface Value {
  /** Black's final lead in discs under best play. */
  margin: number;
  /** Proven, rather than estimated. */
  exact: boolean;
}

export interface Appraisal {
  value: Value;
  /** The best play, without passes. */
  line: string[];
  /** The moves that were weighed, the best first. Only a live analysis has their lines. */
  moves: { square: string; value: Value; line?: string[] }[];
  /** The position after the best move, searched just as the one after the move that was played. */
  afterBest?: Value;
  /** How many moves ahead the search was to look. A solve does not say. */
  depth?: number;
  /** The search reached the end of the game, if only along the likely lines. */
  toEnd?: boolean;
}
