// Puts a backup's games into the library. It reads a piece at a time, so that the file may be of any
// size. It only ever adds, and adds nothing twice, so that it may be cut short and run again.

import { gameFrom, newId, tagOf } from "../model/game";
import { type GameList, MAX_BYTES, type Problem } from "../records";
import { type Fault, faultError } from "../records/fault";
import { readRecords } from "../records/module";
import type { GameRecord } from "../records/record";
import { readBackupTag } from "./backup-schema";
import { BACKUP_TAG, type Dated } from "./backup-tag";
import { type Library, put, storedGame, type Writing } from "./library";
import { isSameGame, merged } from "./merge";
import { type StoredGame, VERSION } from "./schema";

const MOST_PROBLEMS = 100;
/** About as much as the page can take in without a pause that shows. */
const PIECE_LENGTH = 64_000;
const GAMES_AT_ONCE = 50;
/** A comment never has a line that starts with a bracket, so in a backup this is only between games. */
const BETWEEN_GAMES = /\n\r?\n(?=\[)/g;
const GAME_END = /\s(\*|[\d/½]+-[\d/½]+)\s*$/;

/** What became of a game: it was new, added to the library's version, was kept beside that, or was there. */
type Outcome = "added" | "updated" | "forked" | "present";

export interface Report extends Record<Outcome, number> {
  /** The first hundred. */
  problems: Problem[];
  problemCount: number;
  /** What each backup held besides games, which is the site's to restore. */
  progress: unknown[];
}

export const newReport = (): Report => ({
  added: 0,
  updated: 0,
  forked: 0,
  present: 0,
  problems: [],
  problemCount: 0,
  progress: [],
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
      if (dated?.progress) report.progress.push(dated.progress);
      if (dated?.game.id) games.push(dated);
      else if (!dated) {
        if (tagOf(read, BACKUP_TAG)) note({ code: "backupTagUnread" }, count);
        report[await addRecord(library, withoutBackupTag(read))]++;
      }
    }
    const outcomes = await library.write(async (transaction) => {
      const outcomes: Outcome[] = [];
      for (const dated of games) outcomes.push(await addGame(transaction, dated));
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

const isReadable = ({ version }: StoredGame) => version === VERSION;

async function addGame(transaction: Writing, { game, changed }: Dated): Promise<Outcome> {
  const own = await transaction.objectStore("games").get(game.id);
  if (!own) {
    // Two devices that restore each other's backups give the same fork different ids.
    const family = game.id.includes(".") ? await familyOf(transaction, game.id) : [];
    if (family.some((stored) => isSameGame(stored.game, game))) return "present";
    await put(transaction, storedGame(game, changed));
    return "added";
  }
  if (isReadable(own) && isSameGame(own.game, game)) return "present";
  function mergedInto(stored: StoredGame) {
    const both = isReadable(stored) && merged(stored.game, game);
    return both ? [{ stored, both, addsNothing: isSameGame(both, stored.game) }] : [];
  }
  let options = mergedInto(own);
  // Failing its own, a copy may take it, such as one that an earlier restore made.
  if (options.length === 0) options = (await familyOf(transaction, game.id)).flatMap(mergedInto);
  const chosen = options.find(({ addsNothing }) => addsNothing) ?? options[0];
  if (chosen?.addsNothing) return "present";
  if (chosen) {
    await put(transaction, storedGame(chosen.both, Math.max(chosen.stored.changed, changed)));
    return "updated";
  }
  await put(transaction, storedGame({ ...game, id: `${game.id}.${newId()}` }, changed));
  return "forked";
}

/** A game and its copies, whose ids go on from its own after a full stop. A slash sorts next. */
async function familyOf(transaction: Writing, id: string) {
  const games = transaction.objectStore("games");
  const [first = ""] = id.split(".");
  const copies = IDBKeyRange.bound(`${first}.`, `${first}/`, false, true);
  const family = await Promise.all([games.getAll(first), games.getAll(copies)]);
  return family.flat().filter(isReadable);
}
