// Reads what format version 1 kept in web storage, under a storage key:
//
//   KEY         the game that changed last, with the settings; in sessionStorage, the tab's own
//   KEY:MOVES   a finished or displaced game, with its date
//
// Where a value could not be read, the next went under the same name with `.1`, `.2` and so on.

import { type Game, gameAlong } from "../model/game";
import { Line, type Side } from "../model/line";
import { PERSON } from "../model/player";
import { DEFAULTS, HUMANS, MAX_PLAYOUTS, type PlayersChoices } from "../model/settings";
import { attempt } from "../platform/web-storage";

export interface Save {
  /** At the move that was on the board. */
  line: Line;
  settings: PlayersChoices;
  /** In milliseconds since 1970; only a game that was put away has one. */
  time: number | undefined;
  /** Takes it out of storage, unless an old tab has written there since. */
  remove(): void;
}

const isWhole = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && Number(value) >= least && Number(value) <= most;

/** Nothing, if it is absent, damaged or of another version. The rules must be loaded. */
export function readSave(storage: Storage, name: string): Save | undefined {
  return attempt(() => {
    const text = storage.getItem(name);
    const fields = JSON.parse(`${text}`);
    if (fields.version !== 1 || typeof fields.position !== "string") return undefined;
    const line = Line.read(fields.position);
    const { ply = line.length, playouts = 20_000, human = "black" } = fields;
    const { "engine-style": style = "guided", "show-search": showSearch } = fields;
    const isSound =
      isWhole(ply, 0, line.length) &&
      isWhole(playouts, 1, MAX_PLAYOUTS) &&
      HUMANS.includes(human) &&
      ["guided", "classic"].includes(style);
    if (!isSound) return undefined;
    return {
      line: line.at(ply),
      settings: { playouts, ms: DEFAULTS.ms, human, style, showSearch: showSearch === true },
      time: Date.parse(fields.date) || undefined,
      remove: () => storage.getItem(name) === text && storage.removeItem(name),
    };
  });
}

/** The save that version 1 would open under a name: that in the first slot which it can read. */
export function firstSave(storage: Storage, name: string): Save | undefined {
  for (let number = 0; ; number++) {
    const slot = number ? `${name}.${number}` : name;
    const save = readSave(storage, slot);
    if (save || storage.getItem(slot) === null) return save;
  }
}

const namesAfter = (storage: Storage, key: string, ending: RegExp) =>
  Object.keys(storage).filter(
    (name) => name.startsWith(key) && ending.test(name.slice(key.length)),
  );

/** The saves in every numbered slot. Some may be those of boards whose keys end in a number. */
export const numberedSaves = (storage: Storage, key: string) =>
  namesAfter(storage, key, /^\.\d+$/).flatMap((name) => readSave(storage, name) ?? []);

/** The names of the games that were put away. One with no date is another board's save. */
export const earlierNames = (storage: Storage, key: string) => namesAfter(storage, key, /^:[^:]*$/);

/** The same moves always give the same id, so that a game which is met twice is added once. */
export function idOf({ line }: Line): string {
  // FNV-1a, of 64 bits.
  let hash = 0xcbf29ce484222325n;
  for (const letter of line) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  }
  return `v1-${hash.toString(36)}`;
}

/** Version 1 kept only the last settings, so every move is put down to those. */
export function gameOf({ line, settings, time }: Save): Game {
  const { human, style, playouts } = settings;
  const engine = { kind: style === "classic" ? "classic" : "guided", playouts } as const;
  const seat = (side: Side) => {
    const moves = line.plies.slice(0, -1).filter(({ toMove }) => toMove === side).length;
    return [{ player: human === side || human === "both" ? PERSON : engine, moves }];
  };
  return {
    ...gameAlong(line),
    id: idOf(line),
    created: time ?? Date.now(),
    played: line.squares,
    players: { black: seat("black"), white: seat("white") },
  };
}
