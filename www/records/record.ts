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

/** A part of a game that a format cannot hold. */
export type Omission = "variations" | "comments" | "marks" | "tags" | "result";

/** The moves that come first at every turn, from a move or the start. */
export function mainLine(from: { children: MoveNode[] }): MoveNode[] {
  const line = [];
  for (let [node] = from.children; node; [node] = node.children) line.push(node);
  return line;
}

/** A game with one line and no notes, from text as the rules write it: any board, then squares. */
export function plainRecord(position: string, tags: Tag[] = [], result = ""): GameRecord {
  const children = (position.match(/[a-h][1-8]/g) ?? []).reduceRight<MoveNode[]>(
    (children, square) => [{ square, children }],
    [],
  );
  const start = position.match(/^[-XO]{64} [XO]/)?.[0] ?? "";
  return { start, children, tags: tags.filter(([, value]) => value), result };
}
