// The games that a search goes through: each game once, and those of the chosen player.

import type { Side } from "../model/line";
import type { GameTable } from "./archive";
import { nameKey } from "./details";
import { memoised } from "./memoised";

const MOST_SUGGESTIONS = 6;

type Columns = Omit<GameTable, "index">;

/** For each table, 1 for each of its games that is to be counted. */
export type Mask = Uint8Array[];

/**
 * Leaves out the games that an earlier table has too. One with no names, as from a .wtb file
 * alone, gives way to the same game with names wherever that is.
 */
export function distinctGames(tables: Columns[]): Mask {
  const mask = tables.map(({ years }) => new Uint8Array(years.length));
  const seen = new Set<number | undefined>();
  function each(named: boolean, visit: (table: Columns, game: number, kept: Uint8Array) => void) {
    mask.forEach((kept, at) => {
      const table = tables[at] as Columns;
      const { black, white } = table.details;
      for (let game = 0; game < kept.length; game++) {
        if (!!(black[game] || white[game]) === named) visit(table, game, kept);
      }
    });
  }
  each(true, ({ namedKeys }, game, kept) => {
    kept[game] = Number(seen.size < seen.add(namedKeys[game]).size);
  });
  seen.clear();
  each(false, ({ bareKeys }, game, kept) => {
    kept[game] = Number(seen.size < seen.add(bareKeys[game]).size);
  });
  if (seen.size === 0) return mask;
  each(true, ({ bareKeys }, game) => seen.delete(bareKeys[game]));
  each(false, ({ bareKeys }, game, kept) => {
    if (!seen.has(bareKeys[game])) kept[game] = 0;
  });
  return mask;
}

export interface Player {
  name: string;
  games: number;
}

const keys = new WeakMap<Columns, string[]>();

function nameKeysOf(table: Columns, keyOf: typeof nameKey): string[] {
  const known = keys.get(table) ?? table.strings.map(keyOf);
  keys.set(table, known);
  return known;
}

/**
 * The games of the player with just this name or, if there is none, of all whose names hold its
 * words. In that case it also gives those of them who have played most.
 */
export function gamesOfPlayer(tables: Columns[], among: Mask, name: string, sides: Side[]) {
  const keyOf = memoised(nameKey);
  const wanted = keyOf(name);
  const words = wanted.split(" ");
  const players = new Map<string, Player>();
  for (const [at, table] of tables.entries()) {
    const { strings, details } = table;
    const counts = new Uint32Array(strings.length);
    for (const column of [details.black, details.white]) {
      column.forEach((place, game) => {
        counts[place] = (counts[place] ?? 0) + (among[at]?.[game] ?? 0);
      });
    }
    nameKeysOf(table, keyOf).forEach((key, place) => {
      const games = counts[place];
      if (!games || !words.every((word) => key.includes(word))) return;
      const known = players.get(key) ?? { name: strings[place] ?? "", games: 0 };
      players.set(key, { ...known, games: known.games + games });
    });
  }
  const isExact = players.has(wanted);
  const mask = tables.map((table, at) => {
    const matches = nameKeysOf(table, keyOf).map((key) =>
      isExact ? key === wanted : players.has(key),
    );
    const columns = sides.map((side) => table.details[side]);
    const plays = (game: number) => columns.some((column) => matches[column[game] ?? 0]);
    return (among[at] as Uint8Array).map((kept, game) => kept && Number(plays(game)));
  });
  const most = [...players.values()].sort((a, b) => b.games - a.games);
  return { mask, players: isExact ? [] : most.slice(0, MOST_SUGGESTIONS) };
}
