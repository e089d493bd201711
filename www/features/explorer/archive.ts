// What the explorer stores. docs/inside/storage.md describes it. Every later version must open it.

import type { GameDetails } from "../../records/row";

/** Of a `GameTable` and the index in it. Raising it has every archive indexed again from its file. */
export const VERSION = 2;

export const MOST_GAMES = 1_000_000;
export const MOST_FILES = 2000;

export const NAME_FILES = ["WTHOR.JOU", "WTHOR.TRN"] as const;

export type Kind = "text" | "wthor" | (typeof NAME_FILES)[number];

/** A file that is kept: one of games, or of the names that WTHOR's games need. */
export interface Archive {
  /** A hash of what it holds. */
  id: string;
  /** Empty for pasted text. */
  name: string;
  kind: Kind;
  /** In milliseconds since 1970. */
  added: number;
  bytes: number;
  /** Absent until its games are indexed. */
  indexed?: Indexed;
}

export interface Indexed {
  version: number;
  /** The ids of the name files that were used. */
  names: string;
  games: number;
  /** How many games or other parts of the file could not be read whole. */
  problems: number;
}

export const holdsGames = ({ kind }: Archive) => kind === "text" || kind === "wthor";

export const DETAILS = [
  "black",
  "white",
  "event",
  "date",
  "result",
  "title",
] as const satisfies (keyof GameDetails)[];

/** A game's keys hold its year times this, so that they can be compared without it too. */
export const YEAR_IN_KEY = 2 ** 20;

/** The id of the table that is made from the library. */
export const MY_GAMES = "my games";

/** An archive's games, with an item for each in every column. */
export interface GameTable {
  /** The bytes of a `GameIndex`. */
  index: Uint8Array<ArrayBuffer>;
  /** Each different name, date and so on. The first is empty. */
  strings: string[];
  /** Places in `strings`. */
  details: Record<keyof GameDetails, Uint32Array>;
  /** 0 where it is unknown. */
  years: Uint16Array;
  /** Places in `OUTCOMES`. */
  outcomes: Uint8Array;
  /** The same for the same game in another file: with the players' names, and without them. */
  namedKeys: Float64Array;
  bareKeys: Float64Array;
  /** The text of the games that have more than the columns hold, and where each game's ends. */
  text: Blob;
  textEnds: Uint32Array;
}
