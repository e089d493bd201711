/** The games that were read. They stay in long strings, so that a million cost the page little. */
import type { Batch, Caution, Flaw } from "../wasm/records/outflank.js";
import type { Fault } from "./fault";
import { readRecords } from "./module";
import { type GameRecord, plainRecord, type Tag } from "./record";
import { type GameDetails, readRow } from "./row";
import { fold, wordsOf } from "./search";

export interface GameSummary extends GameDetails {
  /** The file's name; empty for pasted text. */
  file: string;
  /** Counted from 1 in its file, with the bad games. */
  number: number;
  /** The start and the main line. */
  position: string;
  /** Passes do not count. */
  moves: number;
}

export type Problem = Omit<Flaw, "fault"> & { file: string; fault: Fault };

/** One with no number is about its whole file. */
export type Warned = Caution & { file: string };

/** The games' own text is a Blob, which the browser keeps outside the page's memory. */
export type Page = Omit<Batch, "text"> & { file: string; text: Blob };

/** What a reading found beside its games. */
export type Report = Pick<GameList, "problems" | "problemCount" | "nameFiles" | "missingNames"> &
  Partial<Pick<GameList, "warnings" | "warningCount">>;

/** A whole game: from its own text or, if that is empty, from what a list has of it. */
export async function recordFrom(listed: GameDetails & { position: string }, text: Blob) {
  const [read] = text.size > 0 ? await readRecords(await text.text()) : [];
  if (read && "children" in read) return read;
  const { position, event, date, black, white, result } = listed;
  const tags: Tag[] = Object.entries({ Event: event, Date: date, Black: black, White: white });
  return plainRecord(position, tags, result);
}

/** How long a search may keep the page thread at a time. */
const SLICE_MS = 8;

export class GameList {
  readonly length: number;
  /** The first hundred. An empty list has at least one. */
  readonly problems: Problem[];
  readonly problemCount: number;
  /** The first hundred or so of the things that had to be changed or guessed. */
  readonly warnings: Warned[];
  readonly warningCount: number;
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
    this.warnings = report.warnings ?? [];
    this.warningCount = report.warningCount ?? 0;
    this.nameFiles = report.nameFiles;
    this.missingNames = report.missingNames;
  }

  #row(index: number) {
    const page = this.#pages.find(({ first, count }) => index >= first && index < first + count);
    if (!page) throw new RangeError(`There is no game at index ${index}.`);
    if (this.#open?.page !== page) {
      this.#open = { page, games: page.games.split("\n"), details: page.details.split("\n") };
    }
    const at = index - page.first;
    return { page, ...readRow(this.#open.games[at], this.#open.details[at]) };
  }

  /** The game at an index from 0, in brief. */
  summary(index: number): GameSummary {
    const { page, summary } = this.#row(index);
    return { file: page.file, ...summary };
  }

  /** The warnings that bear on a game, which is given by its summary or its problem. */
  warningsOn({ file, number }: { file: string; number?: number }) {
    const own = this.warnings.filter((it) => it.file === file && (it.number ?? number) === number);
    return own.map(({ warning }) => warning);
  }

  /** The whole of it, with its variations, notes and tags. */
  async record(index: number): Promise<GameRecord> {
    const { page, summary, from, to } = this.#row(index);
    return recordFrom(summary, page.text.slice(from, to));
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
