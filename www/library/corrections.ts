// What a board shows when its page gives one game and its reader has left another.

import { Cursor } from "../model/cursor";
import { type Game, type GameRef, isBlank, wasPlayedHere } from "../model/game";
import type { PlayersChoices } from "../model/settings";
import type { Path } from "../model/tree";
import { hash } from "../platform/hash";
import { contentsOf, recordHolds } from "./merge-record";
import type { Bookmark } from "./schema";

/** The game that a page gives its board. */
export interface Given {
  /** As its author wrote it. */
  game: Game;
  ref: GameRef;
  path: Path;
}

/** What a board is to show. */
export interface Restored {
  /** Null if the game was blank, or has been deleted. */
  cursor: Cursor | null;
  previous: Cursor | null;
  paused: boolean;
  settings: Partial<PlayersChoices>;
  /** The reader's work on a game that the page no longer gives. */
  outdated?: Cursor;
}

const hashes = new WeakMap<Game, number>();

export function hashOf(game: Game): number {
  const known = hashes.get(game) ?? hash(contentsOf(game));
  hashes.set(game, known);
  return known;
}

/**
 * What the reader made stands, unless the page's game has changed under it. All else is the page's.
 * Nothing is `given` while a record is not to be had.
 */
export function corrected(
  saved: Restored,
  bookmark: Bookmark,
  given: Given | undefined,
  isStudy: boolean,
): Restored {
  const { cursor, previous } = saved;
  const before = bookmark.given;
  const chosen = Object.entries(saved.settings).filter(
    ([key, value]) => value !== before?.settings[key as keyof PlayersChoices],
  );
  const kept = { ...saved, settings: Object.fromEntries(chosen) };
  if (!given) return kept;
  const now = hashOf(given.game);
  const pagesAt = (path: Path) => ({ ...kept, cursor: new Cursor(given.ref, path) });
  const afresh = { ...pagesAt(given.path), paused: false };

  if (before?.isOnBoard) {
    return before.hashes.at(-1) === now ? pagesAt(bookmark.path ?? given.path) : afresh;
  }
  if (before ? before.hashes.includes(now) : isBlank(given.game)) return kept;
  if (!cursor) return afresh;
  if (!before) {
    // Such a save holds the page's game too, so only its contents can tell whether that has changed.
    const game = cursor.ref.current;
    const isWorkedOn = wasPlayedHere(game) || !!game.deleted || game.reviews.length > 0;
    if (!isWorkedOn && hashOf(game) === now) return pagesAt(cursor.path);
    if (isWorkedOn || (isStudy && recordHolds(game, given.game))) return kept;
  }
  return { ...afresh, outdated: cursor, previous: isStudy ? previous : cursor };
}
