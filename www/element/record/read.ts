// Finds one game in a record's text or file.

import type { Path } from "../../model/tree";
import { type GameList, type GameRecord, readGames } from "../../records";
import type { Warning } from "../../records/fault";
import { recordsModule } from "../../records/module";
import { publishWords } from "../../strings/publish-words";
import { recordWords } from "../../strings/record-words";
import { quote } from "../attributes";
import { recordFailure, type Words } from "./failure";

export interface Found {
  record: GameRecord;
  /** The place that a link points to. */
  path?: Path;
  /** What is wrong with the game, if only a part of it could be read. */
  flaw?: Words;
  /** What had to be changed or guessed to read it. */
  warnings?: Warning[];
  /** Which of how many games in its file it is, counting from 1. */
  number: number;
  count: number;
}

/** Each reading starts a worker, so a page of many boards takes turns. */
let lastReading: Promise<unknown> = Promise.resolve();

/** `game` is the attribute that chooses among the games; when empty, it is the first. */
export async function readGame(source: Blob | string, game: string, signal: AbortSignal) {
  // Outside the queue, or each board would wait out a stalled download in its turn.
  await recordsModule();
  const reading = lastReading.then(() => readGames([source], signal));
  lastReading = reading.then(
    () => {},
    () => {},
  );
  return chooseGame(await reading, game);
}

/** Games keep their numbers in the file, so a bad one is never passed over for the next. */
export async function chooseGame(list: GameList, game: string): Promise<Found> {
  const numberAt = (index: number) => (index < 0 ? 0 : list.summary(index).number);
  const count = Math.max(
    1,
    numberAt(list.length - 1),
    ...list.problems.map((it) => it.number ?? 0),
  );
  const number = /^\d+$/.test(game) || !game ? Number(game || 1) : 0;
  if (number < 1 || number > count) {
    throw recordFailure((t) => t.badValue("game", quote(game), t.wholeNumber(1, count)));
  }

  let index = Math.min(number, list.length) - 1;
  while (numberAt(index) > number) index--;
  const isWhole = numberAt(index) === number;
  // What lies outside any game may be a part of the last, or all that there is.
  const problem = list.problems.find((it) => (it.number ?? count) === number);
  const flaw: Words | undefined = problem && ((t) => recordWords(t).problem(problem));
  const record = isWhole ? await list.record(index) : problem?.partial;
  const warnings = list.warningsOn({ file: "", number });
  if (record) return { record, flaw, warnings, number, count };
  throw recordFailure((t) =>
    publishWords(t).unreadable(flaw?.(t) ?? publishWords(t).badGame(number)),
  );
}

/** The text as it would be in a file, without the indent that its page gave every line. */
export function withoutIndent(text: string): string {
  const indents = text.match(/^[ \t]*(?=\S)/gm) ?? [];
  const shared = indents.reduce((least, { length }) => Math.min(least, length), text.length);
  return text
    .replace(new RegExp(`^[ \\t]{0,${shared}}`, "gm"), "")
    .replace(/^\s*\n/, "")
    .trimEnd();
}
