import { recordOf } from "../model/export";
import type { Game } from "../model/game";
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
    const record = recordOf(dated.game, (game, side) => playerName(game, side, t));
    const tags = [backupTag(dated), ...record.tags.filter(([name]) => name !== BACKUP_TAG)];
    pgn += `${(await writeGame({ ...record, tags }, "pgn")).text}\n\n`;
  }
  return pgn;
}

/** A backup of games that are not in the library. */
export const backupOf = (games: Game[], t: Strings) =>
  pgnOf(
    games.map((game) => ({ game, changed: Date.now() })),
    t,
  );

/** A backup of a whole library, oldest first, and of later versions of games that it could not take. */
export async function backUp(
  library: Library,
  unsaved: Game[],
  t: Strings,
  onProgress?: (done: number, all: number) => void,
): Promise<Blob> {
  const later = new Set(unsaved.map(({ id }) => id));
  // Where storage is blocked, the unsaved games are all that there is.
  const isOpen = await library.database().catch((error) => {
    if (unsaved.length === 0) throw error;
  });
  const ids = (isOpen ? await listIds(library) : []).reverse().filter((id) => !later.has(id));
  // Blobs, unlike strings, need not stay in the page's memory.
  const parts: Blob[] = [];
  for (let done = 0; done < ids.length; done += GAMES_AT_ONCE) {
    onProgress?.(done, ids.length);
    const some = await Promise.all(
      ids.slice(done, done + GAMES_AT_ONCE).map((id) => library.get(id)),
    );
    parts.push(
      new Blob([
        await pgnOf(
          some.filter((stored) => !!stored),
          t,
        ),
      ]),
    );
  }
  return new Blob([...parts, await backupOf(unsaved, t)]);
}
