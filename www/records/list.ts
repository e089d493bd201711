/** The games that were read. They stay in long strings, so that a million cost the page little. */
import type { Batch } from "../wasm/records/outflank.js";

/** What a file says about a game; empty where it says nothing. */
export interface GameDetails {
  black: string;
  white: string;
  event: string;
  date: string;
  result: string;
}

export interface GameRecord extends GameDetails {
  /** The file's name; empty for pasted text. */
  file: string;
  /** Counted from 1 in its file, with the bad games. */
  number: number;
  position: string;
  /** Passes do not count. */
  moves: number;
}

export interface Problem {
  file: string;
  /** The game's number, unless the fault lies outside any game. */
  number?: number;
  /** A sentence that names the game, the move and the cause. */
  message: string;
}

export type Page = Batch & { file: string };

/** How long a search may keep the page thread at a time. */
const SLICE_MS = 8;

/** Text without case, accents or full-width forms. */
const fold = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

export class GameList {
  readonly length: number;
  /** The first hundred. An empty list has at least one. */
  readonly problems: Problem[];
  readonly problemCount: number;
  readonly #pages: (Page & { first: number; folded?: string })[];
  /** The page last looked at, in rows, as a list shows neighbours together. */
  #open: { page: Page; games: string[]; details: string[] } | undefined;

  constructor(pages: Page[], problems: Problem[], problemCount: number) {
    let length = 0;
    this.#pages = pages.map((page) => {
      length += page.count;
      return { ...page, first: length - page.count };
    });
    this.length = length;
    this.problems = problems;
    this.problemCount = problemCount;
  }

  /** The game at an index from 0. */
  game(index: number): GameRecord {
    const page = this.#pages.find(({ first, count }) => index >= first && index < first + count);
    if (!page) throw new RangeError(`There is no game at index ${index}.`);
    if (this.#open?.page !== page) {
      this.#open = { page, games: page.games.split("\n"), details: page.details.split("\n") };
    }
    const cells = (rows: string[]) => rows[index - page.first]?.split("\t") ?? [];
    const [number, moves, position = ""] = cells(this.#open.games);
    const [black = "", white = "", event = "", date = "", result = ""] = cells(this.#open.details);
    const details = { black, white, event, date, result };
    return { file: page.file, number: Number(number), position, moves: Number(moves), ...details };
  }

  /** The indices of the games whose details hold every word of the query. */
  async search(query: string): Promise<number[]> {
    const words = fold(query).split(/\s+/);
    const found: number[] = [];
    let rested = performance.now();
    for (const page of this.#pages) {
      page.folded ??= fold(page.details);
      page.folded.split("\n", page.count).forEach((row, index) => {
        if (words.every((word) => row.includes(word))) found.push(page.first + index);
      });
      if (performance.now() - rested > SLICE_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        rested = performance.now();
      }
    }
    return found;
  }
}
