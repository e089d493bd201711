// What is stored. docs/inside/storage.md describes it, and every later version must open it.

import type { DBSchema } from "idb";
import type { Game } from "../model/game";
import type { PlayersChoices } from "../model/settings";
import type { Path } from "../model/tree";
import type { Summary } from "./summary";

/** Version 1 was kept in `localStorage`. */
export const VERSION = 2;

/** Who wrote a game last, and which of their writes it was. Each opening of a game is a writer. */
export interface Revision {
  writer: string;
  count: number;
}

export interface StoredGame {
  version: number;
  game: Game;
  /** In milliseconds since 1970. */
  changed: number;
  revision: Revision;
}

/** Which game is on a board, and how it stands there. */
export interface Bookmark {
  version: number;
  /** Absent while the game is blank, or is the page's own. */
  id?: string;
  /** Absent at the end of the game, wherever that has got to. */
  path?: Path;
  paused: boolean;
  /** The game that "Back to last game" returns to. */
  previous?: string;
  settings: PlayersChoices;
  /** What the board's page had given it. The first release of this version did not say. */
  given?: {
    /** Of the page's game when the board started, and of its latest. */
    hashes: number[];
    /** That game is on the board as it came, so it is not stored, and `path` is absent at its first place. */
    isOnBoard: boolean;
    settings: PlayersChoices;
  };
}

export interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  summaries: { key: string; value: Summary; indexes: { changed: number; likeness: string } };
  /** `bookmark` is that of the board which changed last. */
  notes: { key: string; value: unknown };
}
