// A game with a friend, played by sending links. Each side keeps its own copy, under the same id.

import { friendsSide, type Game, hasEnded, lineOf, NO_GAME, newId, playedLine } from "./game";
import { opponentOf, type Side } from "./line";
import { PERSON } from "./player";
import { addLine, type Path, promote, samePath, startsWith } from "./tree";

/** Keeps a link from naming any game but one with a friend. */
const PREFIX = "friend:";

export const gameIdOf = (linkId: string) => PREFIX + linkId;

/** A copy of a game has a longer id, but is still the same game to the friend. */
export const linkIdOf = ({ id }: Game) => id.slice(PREFIX.length).replace(/\..*/, "");

export const isUnderWayWithFriend = (game: Game) => !!friendsSide(game) && !hasEnded(game);

/** Whose part it is to move the game on. Nobody's, once it is over and both know. */
export function turnOf(game: Game): "move" | "send" | "wait" | undefined {
  const friend = friendsSide(game);
  if (!friend) return undefined;
  const { current, length } = lineOf(game, playedLine(game));
  if (current.toMove === opponentOf(friend)) return "move";
  if ((game.sent ?? 0) < length) return "send";
  return current.toMove ? "wait" : undefined;
}

export const asSent = (game: Game): Game => ({ ...game, sent: playedLine(game).length });

/** A link is for the side to move; at the end, for the side that did not make the last move. */
function recipientOf(moves: Path): Side {
  const { current, previous } = lineOf(NO_GAME, moves);
  return current.toMove ?? opponentOf(previous?.toMove ?? "black");
}

/** The game as a link has it, for the one who plays `side`. Other moves stay, as a variation. */
export function following(game: Game, moves: Path, side = recipientOf(moves)): Game {
  const isSeated = friendsSide(game) === opponentOf(side);
  const players = {
    ...game.players,
    [side]: isSeated ? game.players[side] : [{ player: PERSON, moves: 0 }],
    [opponentOf(side)]: [{ player: { kind: "friend" }, moves: 0 }],
  };
  // A link does not say on which device a move was made.
  const { movers: _movers, ...rest } = promote(addLine(game, moves), moves);
  return { ...rest, played: moves, sent: moves.length, players };
}

/** The game from the friend's side. Moves that were made for that side and not sent become a variation. */
export function withSidesSwitched(game: Game): Game {
  const played = playedLine(game);
  const moves = isUnderWayWithFriend(game) ? played.slice(0, game.sent) : played;
  return following(game, moves, friendsSide(game));
}

export const friendGame = (linkId = newId(), moves: Path = [], side?: Side): Game =>
  following({ ...NO_GAME, id: gameIdOf(linkId), created: Date.now() }, moves, side);

/**
 * What a link is to the game that is kept here. A `reply` has only the friend's moves to add, and
 * one from `elsewhere` has some for this side too. Only those two change the game.
 */
export type Arrival = "reply" | "elsewhere" | "same" | "own" | "older" | "diverged";

export function receive(game: Game, moves: Path): { game: Game; arrival: Arrival } {
  const played = playedLine(game);
  const side = opponentOf(friendsSide(game) ?? "white");
  if (samePath(played, moves))
    return { game, arrival: recipientOf(moves) === side ? "same" : "own" };
  if (startsWith(played, moves)) return { game, arrival: "older" };
  if (!startsWith(moves, played)) return { game, arrival: "diverged" };
  // Until a move is made here, the side is a guess: the first link may have been one's own.
  const hasMoved = game.players[side].some((seat) => seat.moves > 0);
  if (!hasMoved) return { game: following(game, moves), arrival: "reply" };
  const added = lineOf(game, moves).plies.slice(played.length, -1);
  const arrival = added.some(({ toMove }) => toMove === side) ? "elsewhere" : "reply";
  return { game: following(game, moves, side), arrival };
}
