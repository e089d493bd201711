/** The games that were read. They stay in long strings, so that a million cost the page little. */
import type { Batch, Flaw } from "../wasm/records/outflank.js";
import { readRecords } from "./module";
import { type GameRecord, plainRecord, type Tag } from "./record";
import { fold, wordsOf } from "./search";

/** What a list shows of a game; empty where the file says nothing. */
export interface GameSummary {
  /** The file's name; empty for pasted text. */
  file: string;
  /** Counted from 1 in its file, with the bad games. */
  number: number;
  /** The start and the main line. */
  position: string;
  /** Passes do not count. */
  moves: number;
  black: string;
  white: string;
  event: string;
  date: string;
  result: string;
  title: string;
}

export type Problem = Flaw & { file: string };

/** The games' own text is a Blob, which the browser keeps outside the page's memory. */
export type Page = Omit<Batch, "text"> & { file: string; text: Blob };

/** What a reading found beside its games. */
export type Report = Pick<GameList, "problems" | "problemCount" | "nameFiles" | "missingNames">;

/** How long a search may keep the page thread at a time. */
const SLICE_MS = 8;

export class GameList {
  readonly length: number;
  /** The first hundred. An empty list has at least one. */
  readonly problems: Problem[];
  readonly problemCount: number;
  /** Copies of WTHOR's name files that were among the files, for a later reading. */
  readonly nameFiles: File[];
  /** The name files that WTHOR's games here need, and were not given. */
  readonly missingNames: string[];
  readonly #pages: (Page & { first: number; folded?: string })[];
  /** The page last looked at, in rows, as a list shows neighbours together. */
  #open: { page: Page; games: string[]; details: string[] } | undefined;

  constructor(pages: Page[], report: Report) {
    let length = 0;
    this.#pages = pages.map((page) => {
      length += page.count;
      return { ...page, first: length - page.count };
    });
    this.length = length;
    this.problems = report.problems;
    this.problemCount = report.problemCount;
    this.nameFiles = report.nameFiles;
    this.missingNames = report.missingNames;
  }

  #row(index: number) {
    const page = this.#pages.find(({ first, count }) => index >= first && index < first + count);
    if (!page) throw new RangeError(`There is no game at index ${index}.`);
    if (this.#open?.page !== page) {
      this.#open = { page, games: page.games.split("\n"), details: page.details.split("\n") };
    }
    const cells = (rows: string[]) => rows[index - page.first]?.split("\t") ?? [];
    return { page, game: cells(this.#open.games), details: cells(this.#open.details) };
  }

  /** The game at an index from 0, in brief. */
  summary(index: number): GameSummary {
    const { page, game, details } = this.#row(index);
    const [number, moves, position = ""] = game;
    const [black = "", white = "", event = "", date = "", result = "", title = ""] = details;
    const said = { black, white, event, date, result, title };
    return { file: page.file, number: Number(number), position, moves: Number(moves), ...said };
  }

  /** The whole of it, with its variations, notes and tags. */
  async record(index: number): Promise<GameRecord> {
    const { page, game } = this.#row(index);
    const [from, to] = game.slice(3).map(Number);
    const [read] = to ? await readRecords(await page.text.slice(from, to).text()) : [];
    if (read && "children" in read) return read;
    const { position, event, date, black, white, result } = this.summary(index);
    const tags: Tag[] = Object.entries({ Event: event, Date: date, Black: black, White: white });
    return plainRecord(position, tags, result);
  }

  /** The indices of the games whose details hold every word of the query. */
  async search(query: string): Promise<number[]> {
    const words = wordsOf(query);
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
