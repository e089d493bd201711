// A backup is PGN that any program can read. What PGN has no place for is JSON in one more tag.

import type { Tag } from "../records/record";
import { type StoredGame, VERSION } from "./schema";

export const BACKUP_TAG = "Outflank";

export interface Dated extends Pick<StoredGame, "game" | "changed"> {
  /** What the site keeps besides games. A backup's first game carries it, or else one with no id. */
  progress?: unknown;
}

/** It has the game's own tags and result, as those beside it are worded for other readers. */
export function backupTag({ game, changed, progress }: Dated): Tag {
  const {
    start: _start,
    comment: _comment,
    children: _children,
    deleted: _deleted,
    ...rest
  } = game;
  return [BACKUP_TAG, JSON.stringify({ version: VERSION, changed, ...rest, progress })];
}
