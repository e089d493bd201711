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
  /** The moves that were weighed, the best first. */
  moves: { square: string; value: Value }[];
  /** What a second search, after the best move, found. It makes a fair rival for another move's. */
  afterBest?: Value;
}
