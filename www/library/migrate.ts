// Moves version 1's saves into the library. A save leaves web storage only once its game is on the
// disk, and moving it twice changes nothing, so this may be cut short, or run in two tabs at once.
// A tab that still runs version 1 may save again at any time, so it runs at every start.

import { type Game, isBlank, playedLine } from "../model/game";
import { samePath } from "../model/tree";
import { attempt, type Page } from "../platform/web-storage";
import { type Library, put, storedGame, type Writing } from "./library";
import { type Bookmark, VERSION } from "./schema";
import { earlierNames, firstSave, gameOf, numberedSaves, readSave, type Save } from "./version1";

/** Few enough for the page to stay responsive. */
const GAMES_AT_ONCE = 100;

/** An unfinished game that came from a board, where an old tab may go on with it. */
interface Ongoing {
  id: string;
  line: string;
  /** The library's copy may grow only while it is still this writer's. */
  writer: string;
  time: number;
}

type Storages = Pick<Page, "localStorage" | "sessionStorage">;

/**
 * Moves the games that were on boards, and returns a bookmark to this tab's own, if it had one.
 * The games that were put away follow in the background. The rules must be loaded.
 */
export async function migrate(library: Library, page: Storages = window) {
  const own = attempt(() => firstSave(page.sessionStorage, library.key));
  const bookmark = await moveBoards(library, page, own);
  moveTheRest(library, page).catch(() => {});
  return bookmark;
}

/** Resolves once every game has been moved, with the number of those that cannot be read. */
export async function migrateAll(library: Library, page: Storages = window): Promise<number> {
  await moveBoards(library, page, undefined);
  return moveTheRest(library, page);
}

/** About how many games are still on their way. */
export const countWaiting = (key: string) =>
  attempt(() => earlierNames(localStorage, key).length) ?? 0;

/** The games that have yet to be moved, for when the library cannot be written. */
export function unmigrated(key: string, page: Storages = window): Game[] {
  const read = () => {
    const { localStorage } = page;
    return [
      firstSave(localStorage, key),
      ...earlierNames(localStorage, key).map((name) => readSave(localStorage, name)),
    ];
  };
  return (attempt(read) ?? [])
    .flatMap((save) => (save ? gameOf(save) : []))
    .filter((game) => !isBlank(game));
}

async function moveBoards(library: Library, page: Storages, own: Save | undefined) {
  const latest = attempt(() => firstSave(page.localStorage, library.key));
  if (!latest && !own) return undefined;
  const ownBookmark = await withOngoing(library, async (transaction, ongoing) => {
    const move = async (save: Save) => {
      // A finished game was also put away, with its date and the settings that it ended under.
      const twin = attempt(() => firstSave(page.localStorage, `${library.key}:${save.line.line}`));
      return bookmarkOf(save, await add(transaction, twin ?? save, ongoing));
    };
    if (latest) {
      await transaction.objectStore("notes").put(await move(latest), "bookmark");
      // These are copied and left, as they may not be this board's.
      for (const save of numberedSaves(page.localStorage, library.key)) await move(save);
    }
    return own && move(own);
  });
  for (const save of [latest, own]) save?.remove();
  return ownBookmark;
}

const running = new WeakMap<Library, Promise<number>>();

function moveTheRest(library: Library, page: Storages): Promise<number> {
  const { key } = library;
  async function moveAll() {
    const names = attempt(() => earlierNames(page.localStorage, key)) ?? [];
    let unreadable = 0;
    while (names.length > 0) {
      const saves = names.splice(0, GAMES_AT_ONCE).flatMap((name) => {
        const save = readSave(page.localStorage, name);
        if (!save && page.localStorage.getItem(name) !== null) unreadable++;
        return save?.time ? save : [];
      });
      if (saves.length === 0) continue;
      await withOngoing(library, async (transaction, ongoing) => {
        for (const save of saves) await add(transaction, save, ongoing);
      });
      for (const save of saves) save.remove();
    }
    return unreadable;
  }
  const moving = (running.get(library) ?? Promise.resolve(0)).then(moveAll, moveAll);
  running.set(library, moving);
  return moving;
}

function withOngoing<Result>(
  library: Library,
  work: (transaction: Writing, ongoing: Ongoing[]) => Promise<Result>,
): Promise<Result> {
  return library.write(async (transaction) => {
    const notes = transaction.objectStore("notes");
    const ongoing = ((await notes.get("version1")) ?? []) as Ongoing[];
    const result = await work(transaction, ongoing);
    await notes.put(ongoing, "version1");
    return result;
  }, "strict");
}

/** Returns the library's game for a save, which may have been changed there since. */
async function add(transaction: Writing, save: Save, ongoing: Ongoing[]): Promise<Game> {
  const games = transaction.objectStore("games");
  const { line } = save.line;
  const time = save.time ?? Date.now();
  let game = gameOf(save);
  if (isBlank(game)) return game;
  const known = await games.get(ongoing.find((one) => one.line === line)?.id ?? game.id);
  if (known) return known.game;

  const shorter = ongoing.findLast((one) => line.startsWith(one.line) && one.time <= time);
  const before = shorter && (await games.get(shorter.id));
  if (before && before.revision.writer === shorter.writer) {
    game = { ...game, id: shorter.id, created: before.game.created };
    ongoing.splice(ongoing.indexOf(shorter), 1);
  }
  const stored = storedGame(game, time);
  await put(transaction, stored);
  if (!save.time || game.id === shorter?.id) {
    ongoing.push({ id: game.id, line, writer: stored.revision.writer, time });
  }
  return game;
}

function bookmarkOf({ line, settings }: Save, game: Game): Bookmark {
  const isAtEnd = samePath(line.path, playedLine(game));
  return {
    version: VERSION,
    ...(!isBlank(game) && { id: game.id }),
    ...(!isAtEnd && { path: line.path }),
    paused: !isAtEnd,
    settings,
  };
}
