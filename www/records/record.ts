/** A game as files and links hold it. */

export type Tag = [name: string, value: string];

export type Mark = "!" | "?" | "!!" | "??" | "!?" | "?!";

/** A move. Passes are never nodes, and siblings have different squares. */
export interface MoveNode {
  square: string;
  comment?: string;
  mark?: Mark;
  /** Whatever else a file says of this move, such as the clock. */
  tags?: Tag[];
  /** The first goes on with the line, and the others are variations. */
  children: MoveNode[];
}

export interface GameRecord {
  /** Empty for the opening position, and otherwise a board and the side to move. */
  start: string;
  /** On the start position. */
  comment?: string;
  children: MoveNode[];
  /** In order, under PGN's names whatever the format. `Result` and `FEN` are never among them. */
  tags: Tag[];
  /** As recorded, which a resignation or a clock may have decided; empty if unknown. */
  result: string;
}
