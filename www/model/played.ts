// The line that was played: how it grows, and who made each of its moves.

import {
  type Forfeit,
  forfeitOf,
  friendsSide,
  type Game,
  gameAlong,
  hasEnded,
  isBlank,
  lineOf,
  personsSide,
  resultOf,
  type Seats,
  tagOf,
  wasPlayedHere,
} from "./game";
import { handicapOf } from "./handicap";
import type { Line, Side } from "./line";
import { isProgram, type Player, samePlayer } from "./player";
import { addLine, nodesOn, type Path, promote, sharedLength, startsWith } from "./tree";

/** A random opening has this many moves, as does one from the list of XOT games. */
export const OPENING_MOVES = 8;

/** For each move that was played, who made it here; nobody, if it was dealt or taken over. */
export function moversOf(game: Game): (Player | undefined)[] {
  const { players, played = [], movers } = game;
  const sides = sidesOf(lineOf(game, played));
  if (movers?.length === played.length) {
    return sides.map((side, ply) => players[side][movers[ply] ?? -1]?.player);
  }
  // With only their counts to go by, the players made the last moves, one after the other.
  const turns = (side: Side) =>
    players[side].flatMap(({ player, moves }) => Array.from({ length: moves }, () => player));
  const left = { black: turns("black"), white: turns("white") };
  return sides
    .reverse()
    .map((side) => left[side].pop())
    .reverse();
}

/** How many moves were on the board before the game's players began. */
export function dealtIn(game: Game): number {
  const { played = [], tags } = game;
  if (wasPlayedHere(game) && !friendsSide(game)) {
    const first = moversOf(game).findIndex(Boolean);
    return first < 0 ? played.length : first;
  }
  const isXot = tags.some(
    ([name, value]) => /^(variant|event|opening)$/i.test(name) && /\bxot\b/i.test(value),
  );
  return Number(tagOf(game, "Dealt")) || (isXot && !game.start ? OPENING_MOVES : 0);
}

/** How many of the first moves of any line were dealt. */
export const dealtAlong = (game: Game, line: Path) =>
  Math.min(dealtIn(game), sharedLength(line, game.played ?? line));

/** Whether a game has only its handicap, its clock or the engine's first move, and nothing of the person's. */
export function isUnanswered(game: Game): boolean {
  const { start, children, played, reviews } = game;
  const [first, ...others] = children;
  const rest = { ...game, start: handicapOf(start) ? "" : start, clock: undefined, children: [] };
  if (isBlank(game) || !isBlank(rest) || reviews[0]) return false;
  if (!first) return played?.length === 0;
  if (played?.length !== 1 || !personsSide(game)) return false;
  const isBare = !first.comment && !first.mark && !first.children[0] && !others[0];
  const [mover] = moversOf(game);
  return isBare && !!mover && isProgram(mover);
}

/** Whether some of the moves that were played have been deleted. */
export const isCutShort = (game: Game) =>
  !!game.played && nodesOn(game, game.played).length < game.played.length;

/**
 * The game once `side` has played the last move of `path`. Moves that were undone stay, as a
 * variation. A game that has ended stays as it ended, so another ending is another game.
 */
export function withMove(game: Game, path: Path, side: Side, seats: Seats): Game {
  const { played = [] } = game;
  const isClosed = game.played && (!wasPlayedHere(game) || hasEnded(game));
  // The same moves again need not lead to a resignation.
  const isRepeated = startsWith(played, path) && !forfeitOf(game);
  if (isRepeated && isClosed) return game;
  const line = lineOf(game, isRepeated ? played : path);
  const movers = moversOf(game).slice(0, sharedLength(played, line.squares));
  movers[path.length - 1] = seats[side];
  const base = isClosed ? gameAlong(line) : isRepeated ? game : promote(addLine(game, path), path);
  return { ...base, ...seating(line, movers, seats) };
}

/** The game once it has been lost, where it stands, by whoever sits there now. */
export function withForfeit(game: Game, forfeit: Forfeit, seats: Seats): Game {
  const seated = seating(lineOf(game, game.played ?? []), moversOf(game), seats);
  return { ...game, ...seated, result: resultOf(forfeit) };
}

/** A new game that is to go on from a line, with `limit` milliseconds for each person, or no clock. */
export function gameToPlay(line: Line, seats: Seats, limit = 0): Game {
  const clock = limit > 0 && { clock: { limit, black: limit, white: limit } };
  const game = { ...gameAlong(line), ...clock };
  return line.over || isBlank(game) ? game : { ...game, ...seating(line, [], seats) };
}

const sidesOf = ({ plies }: Line) => plies.slice(0, -1).flatMap(({ toMove }) => toMove ?? []);

/** The fields of a game that say who played a line. */
function seating(line: Line, makers: (Player | undefined)[], seats: Seats) {
  const sides = sidesOf(line);
  function participants(side: Side) {
    const made = makers.flatMap((player, ply) => (player && sides[ply] === side ? player : []));
    const all = [...made, seats[side]];
    return all
      .filter((player, index) => index === all.findLastIndex((it) => samePlayer(it, player)))
      .map((player) => ({ player, moves: made.filter((it) => samePlayer(it, player)).length }));
  }
  const players = { black: participants("black"), white: participants("white") };
  const movers = sides.map((side, ply) => {
    const maker = makers[ply];
    return players[side].findIndex(({ player }) => maker && samePlayer(player, maker));
  });
  return { played: line.squares, players, movers };
}
