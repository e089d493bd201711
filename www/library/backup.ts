import { recordOf } from "../model/export";
import { type Game, NO_GAME } from "../model/game";
import { writeGame } from "../records";
import type { Strings } from "../strings";
import { playerName } from "../strings/player-name";
import { BACKUP_TAG, backupTag, type Dated } from "./backup-tag";
import type { Library } from "./library";
import { listIds } from "./list";

const GAMES_AT_ONCE = 100;

async function pgnOf(games: Dated[], t: Strings): Promise<string> {
  let pgn = "";
  for (const dated of games) {
    const record = recordOf(dated.game, (game, side) => playerName(game, side, t), "pgn");
    const tags = [backupTag(dated), ...record.tags.filter(([name]) => name !== BACKUP_TAG)];
    pgn += `${(await writeGame({ ...record, tags }, "pgn")).text}\n\n`;
  }
  return pgn;
}

const asOfNow = (game: Game): Dated => ({ game, changed: Date.now() });

/** A backup of games that are not in the library. */
export const backupOf = (games: Game[], t: Strings) => pgnOf(games.map(asOfNow), t);

interface Options {
  /** What the site keeps besides games, as JSON can hold it. */
  progress?: unknown;
  onCount?(done: number, all: number): void;
}

/** A backup of a whole library, oldest first, and of later versions of games that it could not take. */
export async function backUp(
  library: Library,
  unsaved: Game[],
  t: Strings,
  { progress, onCount }: Options = {},
): Promise<Blob> {
  const later = new Set(unsaved.map(({ id }) => id));
  // Where storage is blocked, the unsaved games are all that there is.
  const isOpen = await library.database().catch((error) => {
    if (unsaved.length === 0) throw error;
  });
  const ids = (isOpen ? await listIds(library) : []).reverse().filter((id) => !later.has(id));
  // Blobs, unlike strings, need not stay in the page's memory.
  const parts: Blob[] = [];
  async function add([first, ...others]: Dated[]) {
    if (!first) return;
    const games = [parts.length > 0 ? first : { ...first, progress }, ...others];
    parts.push(new Blob([await pgnOf(games, t)]));
  }
  for (let done = 0; done < ids.length; done += GAMES_AT_ONCE) {
    onCount?.(done, ids.length);
    const some = ids.slice(done, done + GAMES_AT_ONCE).map((id) => library.get(id));
    await add((await Promise.all(some)).filter((stored) => !!stored));
  }
  await add(unsaved.map(asOfNow));
  if (parts.length === 0 && progress) await add([asOfNow(NO_GAME)]);
  return new Blob(parts);
}
