// The games that a search goes through: each game once, and those of the chosen player.

import type { Side } from "../../model/line";
import { type GameTable, YEAR_IN_KEY } from "./archive";
import { nameKey, OUTCOMES } from "./details";
import { memoised } from "./memoised";

const MOST_SUGGESTIONS = 6;

type Columns = Omit<GameTable, "index">;

/** For each table, 1 for each of its games that is to be counted. */
export type Mask = Uint8Array[];

/** What a file says of a game besides its moves. Copies are matched on what both of them say. */
const KINDS = [
  { named: true, dated: true },
  { named: true, dated: false },
  { named: false, dated: true },
  { named: false, dated: false },
];
type Kind = (typeof KINDS)[number];

const UNKNOWN = OUTCOMES.indexOf("unknown");

function gameKey(table: Columns, game: number, { named, dated }: Kind): number {
  const key = (named ? table.namedKeys : table.bareKeys)[game] ?? 0;
  return dated ? key : key - (table.years[game] ?? 0) * YEAR_IN_KEY;
}

/**
 * Keeps one copy of each game: the one that says most of it, and of those the one in the table that
 * comes first in `ranked`. So a game with no names or no year gives way to the same game with them.
 */
export function distinctGames(tables: Columns[], ranked: Columns[]): Mask {
  const mask = tables.map(({ years }) => new Uint8Array(years.length));
  function each(kind: Kind, visit: (table: Columns, game: number, kept: Uint8Array) => void) {
    for (const table of ranked) {
      const kept = mask[tables.indexOf(table)] as Uint8Array;
      const { black, white } = table.details;
      for (let game = 0; game < kept.length; game++) {
        const named = !!(black[game] || white[game]);
        if (named === kind.named && !!table.years[game] === kind.dated) visit(table, game, kept);
      }
    }
  }
  for (const [rank, kind] of KINDS.entries()) {
    const seen = new Set<number>();
    for (const hasResult of [true, false]) {
      each(kind, (table, game, kept) => {
        if ((table.outcomes[game] !== UNKNOWN) !== hasResult) return;
        kept[game] = Number(seen.size < seen.add(gameKey(table, game, kind)).size);
      });
    }
    if (seen.size === 0) continue;
    for (const fuller of KINDS.slice(0, rank)) {
      const shared = { named: kind.named && fuller.named, dated: kind.dated && fuller.dated };
      const known = new Set<number>();
      each(fuller, (table, game, kept) => {
        const key = gameKey(table, game, shared);
        // Where the keys compare, this spares a second set of a whole archive's.
        if (kept[game] && (shared.dated !== kind.dated || seen.has(key))) known.add(key);
      });
      // Each stands for one game only, as the same line may have been played in many years.
      each(kind, (table, game, kept) => {
        if (kept[game] && known.delete(gameKey(table, game, shared))) kept[game] = 0;
      });
    }
  }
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
