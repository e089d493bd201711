// Puts a backup's games into the library. It reads a piece at a time, so that the file may be of any
// size, and adds nothing twice, so that it may be cut short and run again.

import { type Game, gameFrom, tagOf } from "../model/game";
import type { Parent } from "../model/tree";
import { type GameList, MAX_BYTES, type Problem } from "../records";
import { type Fault, faultError } from "../records/fault";
import { readRecords } from "../records/module";
import type { GameRecord, MoveNode } from "../records/record";
import { BACKUP_TAG, type Dated, readBackupTag } from "./backup-tag";
import { contentsOf, type Library, put, storedGame, type Writing } from "./library";

const MOST_PROBLEMS = 100;
/** About as much as the page can take in without a pause that shows. */
const PIECE_LENGTH = 64_000;
const GAMES_AT_ONCE = 50;
/** A comment never has a line that starts with a bracket, so in a backup this is only between games. */
const BETWEEN_GAMES = /\n\r?\n(?=\[)/g;
const GAME_END = /\s(\*|[\d/½]+-[\d/½]+)\s*$/;

/** What became of a game: it was new, replaced an older version, was there, or has a newer one there. */
type Outcome = "added" | "updated" | "present" | "outdated";

export interface Report extends Record<Outcome, number> {
  /** The first hundred. */
  problems: Problem[];
  problemCount: number;
}

export const newReport = (): Report => ({
  added: 0,
  updated: 0,
  present: 0,
  outdated: 0,
  problems: [],
  problemCount: 0,
});

/** A file that cannot be opened is none, which leaves it to the usual reader to say so. */
export async function isBackup(file: Blob): Promise<boolean> {
  // Chromium's `Blob.text` would also read UTF-16, which `readInPieces` does not.
  const bytes = await file
    .slice(0, 1000)
    .arrayBuffer()
    .catch(() => undefined);
  const start = new TextDecoder().decode(bytes);
  return start.split(/^/m).some((line) => line.startsWith(`[${BACKUP_TAG} "`));
}

/** Whether games that were read in the usual way are a backup's, saved as UTF-16 or SGF, say. */
export const holdsBackup = async (list: GameList) =>
  list.length > 0 && tagOf(await list.record(0), BACKUP_TAG) !== "";

export type Backup = Blob | GameList;

/** Adds to `report`. Rejects if the library cannot be written. */
export async function restore(
  library: Library,
  backup: Backup,
  report: Report,
  onProgress?: () => void,
) {
  const file = backup instanceof File ? backup.name : "";
  const note = (fault: Fault, number?: number) => {
    if (report.problemCount++ < MOST_PROBLEMS) report.problems.push({ file, number, fault });
  };
  let count = 0;
  for await (const piece of backup instanceof Blob ? readInPieces(backup) : listInPieces(backup)) {
    const games: Dated[] = [];
    for (const read of piece) {
      if ("fault" in read) {
        if (read.number && read.fault.code !== "badVariation") count++;
        note(read.fault, read.number && count);
        continue;
      }
      count++;
      const dated = readBackupTag(read);
      if (dated) games.push(dated);
      else {
        if (tagOf(read, BACKUP_TAG)) note({ code: "backupTagUnread" }, count);
        report[await addRecord(library, withoutBackupTag(read))]++;
      }
    }
    const outcomes = await library.write(async (transaction) => {
      const outcomes: Outcome[] = [];
      for (const dated of games) outcomes.push(await merge(transaction, dated));
      return outcomes;
    });
    for (const outcome of outcomes) report[outcome]++;
    onProgress?.();
  }
}

export const withoutBackupTag = (record: GameRecord): GameRecord => ({
  ...record,
  tags: record.tags.filter(([name]) => name !== BACKUP_TAG),
});

type Pieces = AsyncGenerator<(GameRecord | Omit<Problem, "file">)[]>;

async function* listInPieces(list: GameList): Pieces {
  for (let first = 0; first < list.length; first += GAMES_AT_ONCE) {
    const length = Math.min(GAMES_AT_ONCE, list.length - first);
    yield Promise.all(Array.from({ length }, (_, index) => list.record(first + index)));
  }
}

async function* readInPieces(file: Blob): Pieces {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const text = rest + read.value;
      let [from, lastGap] = [0, 0];
      for (const { index } of text.matchAll(BETWEEN_GAMES)) {
        lastGap = index;
        if (index - from < PIECE_LENGTH) continue;
        yield readRecords(text.slice(from, index));
        from = index;
      }
      if (lastGap > from) yield readRecords(text.slice(from, lastGap));
      rest = text.slice(lastGap);
      if (rest.length > MAX_BYTES)
        throw faultError({ code: "tooLarge", megabytes: MAX_BYTES / 2 ** 20 });
    }
    // Half a game would pass for the whole of a shorter one.
    yield GAME_END.test(rest.slice(-100))
      ? readRecords(rest)
      : [{ fault: { code: "backupCutOff" } }];
  } finally {
    reader.cancel().catch(() => {});
  }
}

async function addRecord(library: Library, record: GameRecord): Promise<Outcome> {
  if (await library.find(record)) return "present";
  await library.write((transaction) => put(transaction, storedGame(gameFrom(record), Date.now())));
  return "added";
}

async function merge(transaction: Writing, { game, changed }: Dated): Promise<Outcome> {
  const found = await transaction.objectStore("games").get(game.id);
  if (found && isSame(found.game, game)) return "present";
  if (found && found.changed >= changed) return "outdated";
  // Both have work that the other lacks, so both are kept. The copy's id is the same each time.
  if (found && !isContained(found.game, game)) {
    return merge(transaction, { game: { ...game, id: `${game.id}.${changed}` }, changed });
  }
  await put(transaction, storedGame(game, changed));
  return found ? "updated" : "added";
}

function isSame(...games: [Game, Game]): boolean {
  const [a, b] = games.map((game) => {
    const { played, players, reviews } = game;
    return JSON.stringify([contentsOf(game), played, players, reviews]);
  });
  return a === b;
}

/** Whether `later` has every move, comment, mark and tag of `earlier`. */
function isContained(earlier: Game, later: Game): boolean {
  const tags = new Set(later.tags.map(String));
  const keepsTags = earlier.tags.every((tag) => tags.has(String(tag)));
  return keepsTags && earlier.start === later.start && keepsMoves(earlier, later);
}

function keepsMoves(earlier: Parent, later: Parent): boolean {
  const isKept = (node: MoveNode) => {
    const twin = later.children.find(({ square }) => square === node.square);
    return twin && (!node.mark || node.mark === twin.mark) && keepsMoves(node, twin);
  };
  return (later.comment ?? "").includes(earlier.comment ?? "") && earlier.children.every(isKept);
}
