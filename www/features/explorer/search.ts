// Answers questions about a position from the tables that it has been given. A worker runs it.

import type { Side } from "../../model/line";
import type { GameDetails } from "../../records/row";
import { equalMoves, GameIndex } from "../../wasm/records/outflank.js";
import { type GameTable, MY_GAMES } from "./archive";
import { nameKey, OUTCOMES, type Outcome } from "./details";
import { distinctGames, gamesOfPlayer, type Mask, type Player } from "./selection";
import { detailsOf } from "./table";

export interface Filter {
  /** Empty for everyone. */
  player: string;
  /** The player's. */
  side: Side | "either";
  /** The first and last year; 0 for no limit. */
  from: number;
  to: number;
}

export interface Query extends Filter {
  position: string;
  /** The ids of the tables to look in, the oldest first. */
  sources: string[];
  /** How many games to list. */
  listed: number;
}

export type Tally = Record<Outcome | "games", number>;

export interface MoveTally extends Tally {
  /** Several, where the position's symmetry makes them the same move. */
  squares: string[];
}

export interface FoundGame extends GameDetails {
  source: string;
  /** Counted from 0 in its table. */
  number: number;
  /** The move played in it, as one of a `MoveTally`'s squares; none if it ends here. */
  next?: string;
}

export interface Findings {
  /** The most played first. */
  moves: MoveTally[];
  /** With the games that end here. */
  total: Tally;
  /** The latest first. */
  games: FoundGame[];
  /** The players whom the filter's name may mean, unless it is just one's. */
  players: Player[];
  /** All that the sources have games from, in order. */
  years: number[];
}

/** What it takes to open a game. */
export interface GameText {
  /** Its start and moves as recorded, and turned to the position that was asked about. */
  recorded: string;
  turned?: string;
  text: Blob;
}

interface Source extends Omit<GameTable, "index"> {
  id: string;
  index: GameIndex;
}

/** Where `GameIndex.find` has a game that ends at the position. */
const NO_MOVE = 64;

export class Search {
  readonly #sources = new Map<string, Source>();
  /** These outlast a move on the board, and cost more to find than its games. */
  #distinct: { key: string; mask: Mask; years: number[] } | undefined;
  #chosen: { key: string; mask: Mask; players: Player[] } | undefined;

  /** Takes a table in place of any with that id; with none, only drops that. */
  set(id: string, table?: GameTable) {
    this.#sources.get(id)?.index.free();
    this.#sources.delete(id);
    this.#distinct = undefined;
    if (table) this.#sources.set(id, { ...table, id, index: new GameIndex(table.index) });
  }

  find(query: Query): Findings {
    const { position, from, to, listed } = query;
    const sources = query.sources.flatMap((id) => this.#sources.get(id) ?? []);
    const { mask, players, years } = this.#select(sources, query);
    const counts = new Uint32Array((NO_MOVE + 1) * OUTCOMES.length);
    const byYear = new Map<number, { source: Source; hit: number }[]>();
    // From the last game of the last file, as those are likely to be a year's latest.
    for (const [at, source] of [...sources.entries()].reverse()) {
      const kept = mask[at];
      for (const hit of source.index.find(position).reverse()) {
        const game = hit >> 8;
        const year = source.years[game] ?? 0;
        if (!kept?.[game] || year < from || (to && (year > to || !year))) continue;
        const cell = (hit & 255) * OUTCOMES.length + (source.outcomes[game] ?? 0);
        counts[cell] = (counts[cell] ?? 0) + 1;
        const ofYear = byYear.get(year);
        if (!ofYear) byYear.set(year, [{ source, hit }]);
        else if (ofYear.length < listed) ofYear.push({ source, hit });
      }
    }

    const sets = equalMoves(position);
    const moves = sets
      .map((set) => ({
        squares: set.map(({ name }) => name),
        ...tallyOf(
          counts,
          set.map(({ index }) => index),
        ),
      }))
      .filter(({ games }) => games > 0)
      .sort((a, b) => b.games - a.games);
    const games = [...byYear]
      .sort(([a], [b]) => b - a)
      .flatMap(([, ofYear]) => ofYear)
      .slice(0, listed)
      .map(({ source, hit }) => ({
        ...detailsOf(source, hit >> 8),
        source: source.id,
        number: hit >> 8,
        next: sets.flat().find(({ index }) => index === (hit & 255))?.name,
      }));
    const total = tallyOf(counts, [...Array(NO_MOVE + 1).keys()]);
    return { moves, total, games, players, years };
  }

  /** Nothing, if its table has gone. */
  game(source: string, number: number, position: string): GameText | undefined {
    const { index, text, textEnds } = this.#sources.get(source) ?? {};
    const recorded = index?.game(number);
    if (!index || !text || recorded === undefined) return undefined;
    const own = text.slice(textEnds?.[number - 1] ?? 0, textEnds?.[number]);
    return { recorded, turned: index.turned(number, position), text: own };
  }

  #select(sources: Source[], { player, side }: Filter) {
    const key = sources.map(({ id }) => id).join();
    if (this.#distinct?.key !== key) {
      const years = new Set(sources.flatMap(({ years }) => [...new Set(years)]));
      const inOrder = [...years].filter(Boolean).sort((a, b) => a - b);
      // A later file may correct an earlier one, while My games only has copies of theirs.
      const isMine = ({ id }: Source) => Number(id === MY_GAMES);
      const ranked = [...sources].reverse().sort((a, b) => isMine(a) - isMine(b));
      this.#distinct = { key, mask: distinctGames(sources, ranked), years: inOrder };
      this.#chosen = undefined;
    }
    const { mask, years } = this.#distinct;
    const name = nameKey(player);
    if (!name) return { mask, years, players: [] };
    if (this.#chosen?.key !== `${side} ${name}`) {
      const sides: Side[] = side === "either" ? ["black", "white"] : [side];
      this.#chosen = { key: `${side} ${name}`, ...gamesOfPlayer(sources, mask, name, sides) };
    }
    return { ...this.#chosen, years };
  }
}

function tallyOf(counts: Uint32Array, squares: number[]): Tally {
  const tally = { games: 0, black: 0, draw: 0, white: 0, unknown: 0 };
  for (const square of squares) {
    OUTCOMES.forEach((outcome, at) => {
      const games = counts[square * OUTCOMES.length + at] ?? 0;
      tally[outcome] += games;
      tally.games += games;
    });
  }
  return tally;
}
