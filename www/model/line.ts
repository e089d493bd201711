import { canonical, type Ply, replay } from "../wasm/rules/outflank.js";

export const SIDES = ["black", "white"] as const;
export type Side = (typeof SIDES)[number];

const NO_PLY: Ply = {
  move: null,
  board: "-".repeat(64),
  toMove: null,
  passed: null,
  legal: [],
  score: [0, 0],
  position: "",
};

export const opponentOf = (side: Side): Side => (side === "black" ? "white" : "black");

/** A line of play and the place reached in it. It never changes: each step gives a new one. */
export class Line {
  /** An empty board, for while the rules load. */
  static readonly none = new Line("", [NO_PLY], 0);

  /** The game at the end of a position's moves. Throws a readable error for a bad position. */
  static read(position: string): Line {
    const { start, plies } = replay(position);
    return new Line(start, plies, plies.length - 1);
  }

  private constructor(
    /** Empty for the opening position, and otherwise a board and the side to move. */
    readonly start: string,
    /** The start, then one for each disc placed. */
    readonly plies: readonly Ply[],
    /** How many of the line's moves are on the board. */
    readonly ply: number,
  ) {}

  get current(): Ply {
    return this.plies[this.ply] ?? NO_PLY;
  }

  /** The position before the last move. */
  get previous(): Ply | undefined {
    return this.plies[this.ply - 1];
  }

  get length(): number {
    return this.plies.length - 1;
  }

  get over(): boolean {
    return this.current !== NO_PLY && this.current.toMove === null;
  }

  /** Null for a draw, and until the end. */
  get winner(): Side | null {
    const [black, white] = this.current.score;
    if (!this.over || black === white) return null;
    return black > white ? "black" : "white";
  }

  /** The same for a position and for all of its turned and mirrored images. */
  get canonical(): string {
    return canonical(this.current.position);
  }

  get empties(): number {
    return this.current.board.split("-").length - 1;
  }

  /** All of the line's moves, without passes. */
  get squares(): string[] {
    return this.plies.flatMap(({ move }) => move ?? []);
  }

  /** The moves on the board. */
  get path(): string[] {
    return this.squares.slice(0, this.ply);
  }

  get transcript(): string {
    return this.path.join("");
  }

  /** The game up to here, as text that `read` takes. */
  get position(): string {
    return `${this.start} ${this.transcript}`.trim();
  }

  /** The whole line as text, with the moves that were undone. */
  get line(): string {
    return this.at(this.length).position;
  }

  at(ply: number): Line {
    return ply === this.ply ? this : new Line(this.start, this.plies, ply);
  }

  /** Plays from here, dropping any moves that were undone. */
  play(square: string): Line {
    return Line.read(`${this.position} ${square}`);
  }
}
