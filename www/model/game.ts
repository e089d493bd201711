// A game: one value, which never changes and is plain JSON. Every view of it is derived.

import { reactive } from "../platform/signals";
import type { GameRecord, Tag } from "../records/record";
import type { Appraisal } from "./appraisal";
import { Line, SIDES, type Side } from "./line";
import type { Player } from "./player";
import { addLine, type Deletion, lineThrough, type Path, samePath, startsWith } from "./tree";

export interface Game extends GameRecord {
  id: string;
  /** In milliseconds since 1970. */
  created: number;
  /**
   * The line that was really played, here or by the people in the tags. The players, those tags
   * and the result are true of it alone. A study of nobody's game has none.
   */
  played?: Path;
  /** Everyone who made a move of that line here. Each side's last sat there at the latest move. */
  players: Record<Side, Participant[]>;
  /** For each move of that line, who of its side's `players` made it, or -1 if nobody did here. */
  movers?: number[];
  /** In a game with a friend, how many of the moves that were played they have been sent, or have sent. */
  sent?: number;
  /** In milliseconds: the time that each person began with, and what each side has left. */
  clock?: Record<Side | "limit", number>;
  /** The latest last. */
  reviews: Review[];
  /** What Undo can bring back, the latest last. It is never shared or backed up. */
  deleted?: Deletion[];
}

export interface Participant {
  player: Player;
  /** How many moves they made. */
  moves: number;
}

export interface Review {
  line: Path;
  /** Of the start, and then of the position after each move. */
  appraisals: Appraisal[];
  /** The moves that the coach has shown, with the better move and the cost that it gave for each. */
  coached?: { ply: number; best: string; cost: number; discs?: number }[];
}

export type Seats = Record<Side, Player>;

/** Where a page holds a game. Every view of the game shares the one, so none can be out of date. */
export interface GameRef {
  /** A signal. */
  current: Game;
}

export const refTo = (game: Game): GameRef => reactive({ current: game });

/** For a board that has no game yet. */
export const NO_GAME: Game = {
  id: "",
  created: 0,
  start: "",
  children: [],
  tags: [],
  result: "",
  players: { black: [], white: [] },
  reviews: [],
};

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

export const tagOf = ({ tags }: GameRecord, name: string) =>
  tags.find(([key]) => key === name)?.[1] ?? "";

/** An empty value removes the tag. */
export function withTag(game: Game, name: string, value: string): Game {
  const others = game.tags.filter(([key]) => key !== name);
  return { ...game, tags: value ? [...others, [name, value] satisfies Tag] : others };
}

/** A new game from a file or a link. */
export function gameFrom({ start, comment, children, tags, result }: GameRecord): Game {
  const record = { start, ...(comment && { comment }), children, tags, result };
  const isSomebodys = result || tagOf(record, "Black") || tagOf(record, "White");
  const played = isSomebodys && { played: lineThrough(record) };
  return { ...NO_GAME, ...record, ...played, id: newId(), created: Date.now() };
}

/** A new game that holds a line's moves. */
export const gameAlong = ({ start, squares }: Line): Game =>
  gameFrom(addLine({ start, children: [], tags: [], result: "" }, squares));

/** The positions along a path, at its end. */
export const lineOf = ({ start }: GameRecord, path: Path) => Line.read(`${start} ${path.join("")}`);

/** The line that was played, or else the main line. */
export const playedLine = (game: Game): Path => game.played ?? lineThrough(game);

/** Whether there is nothing in it to lose. */
export const isBlank = ({ start, comment, children, tags, deleted, clock }: Game) =>
  !start && !comment && !deleted && !clock && children.length === 0 && tags.length === 0;

export const wasPlayedHere = ({ players }: Game) => players.black.length > 0;

/** Who made most of a side's moves, or sits there and has yet to move. */
export const playerOf = ({ players }: Pick<Game, "players">, side: Side): Player | undefined =>
  [...players[side]].sort((a, b) => a.moves - b.moves).at(-1)?.player;

export const friendsSide = ({ players }: Game) =>
  SIDES.find((side) => players[side][0]?.player.kind === "friend");

/** The side on which the one person sat at the latest move, against the engine or a friend. */
export function personsSide({ players }: Pick<Game, "players">): Side | undefined {
  const sides = SIDES.filter((side) => players[side].at(-1)?.player.kind === "person");
  return sides.length === 1 ? sides[0] : undefined;
}

/** A review takes the place of any that covered less of its line. */
export const withReview = (game: Game, review: Review): Game => ({
  ...game,
  reviews: [...game.reviews.filter(({ line }) => !startsWith(review.line, line)), review],
});

/** How a game was lost before its last move. */
export interface Forfeit {
  winner: Side;
  reason: "resignation" | "time";
}

/** As SGF writes it: `W+R` or `B+T`. */
export const resultOf = ({ winner, reason }: Forfeit) => `${winner[0]}+${reason[0]}`.toUpperCase();

export function forfeitIn(result: string): Forfeit | undefined {
  const [, winner, reason] = result.match(/^([BW])\+([RT])$/) ?? [];
  if (!winner) return undefined;
  return {
    winner: winner === "B" ? "black" : "white",
    reason: reason === "R" ? "resignation" : "time",
  };
}

/** That of a game which was played here. A record that ends so may still be played on from. */
export const forfeitOf = (game: Game) => (wasPlayedHere(game) ? forfeitIn(game.result) : undefined);

/** Whether the line that was played reaches the end of the game. */
export const hasEnded = (game: Game) => !!forfeitOf(game) || lineOf(game, playedLine(game)).over;

/** Whether the main line is still the game that was played. */
export const isAsPlayed = (game: Game) => samePath(playedLine(game), lineThrough(game));
