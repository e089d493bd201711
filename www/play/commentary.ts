// A session put into words.

import { changedSquares, nameOf, type Side } from "../board/scene";
import { opponentOf } from "../model/line";
import type { Strings } from "../strings";
import type { Session } from "./session";

/** Only a lone player is "you". */
const isYou = (session: Session, side: Side | null) => session.human === side;

export function playerName(session: Session, side: Side, t: Strings): string {
  const given = session.settings[`${side}Name`];
  if (given) return given;
  if (isYou(session, side)) return t.you;
  return isYou(session, opponentOf(side)) ? t.engine : t.sides[side];
}

/** The suggested square, once a hint has been found. */
export function hintOf({ thinker: { thought } }: Session): string | null {
  return (thought?.task.purpose === "hint" && thought.done && thought.search?.move) || null;
}

/** The main line of the status. */
export function headline(session: Session, t: Strings): string {
  const { game, thinker } = session;
  const { toMove, passed } = game.current;
  const hint = hintOf(session);
  if (game.over) return t.sentence(result(session, t));
  if (!toMove) return t.loading;
  if (hint) return t.tryMove(hint);
  if (thinker.thought?.task.purpose === "hint") return t.seekingHint;
  if (passed && isYou(session, passed)) return t.youPass(toMove);
  if (passed) return isYou(session, toMove) ? t.youPlayAgain(passed) : t.playsAgain(passed, toMove);
  if (session.enginesTurn) return session.paused ? t.paused : t.thinking(toMove);
  return isYou(session, toMove) ? t.yourMove : t.toMove(toMove);
}

/** The small print under the headline, if there is any to give. */
export function footnote(session: Session, t: Strings): string {
  const { game, refused, settings } = session;
  const { previous, current } = game;
  if (refused?.reason === "illegal") return t.refusals.illegal(refused.square);
  if (game.winner && current.board.includes("-")) return t.emptiesToWinner;
  if (previous?.passed && isYou(session, previous.passed) && session.humansTurn) {
    return t.youPassed(opponentOf(previous.passed));
  }
  if (forecast(session, t)) return forecast(session, t);
  if (game.length < 2 && session.humansTurn) return t.howToMove;
  return settings.mode === "view" || !game.over ? lastMove(session, t) : "";
}

/** News big enough to flash on the board. */
export function banner(session: Session, t: Strings): string {
  const { passed } = session.game.current;
  if (session.game.over) return result(session, t);
  return passed ? t.passes(passed) : "";
}

/** All that someone who cannot see the board needs to hear after a change. */
export function announcement(session: Session, t: Strings): string {
  const { game, refused } = session;
  const { board, move, score, legal } = game.current;
  if (refused) return t.refusals[refused.reason](refused.square);
  if (session.thinker.thought?.task.purpose === "hint") return headline(session, t);
  const turned = changedSquares(game.previous?.board ?? board, board).map(nameOf);
  const sentences = [
    lastMove(session, t),
    move && t.turned(turned.filter((square) => square !== move)),
    move && t.score(...score),
    headline(session, t),
    forecast(session, t),
    session.humansTurn && t.legalMoves(legal),
  ];
  return sentences.filter(Boolean).join(" ");
}

function forecast({ game, bulletin }: Session, t: Strings): string {
  const margin = bulletin.marginIn(game);
  return game.over || margin === undefined ? "" : t.withBestPlay(t.margin(margin));
}

function lastMove({ game: { previous, current } }: Session, t: Strings): string {
  return previous?.toMove && current.move ? t.played(previous.toMove, current.move) : "";
}

function result(session: Session, t: Strings): string {
  const { winner, current } = session.game;
  const [most, least] = [Math.max(...current.score), Math.min(...current.score)];
  if (!winner) return t.draw;
  return isYou(session, winner) ? t.youWin(most, least) : t.wins(winner, most, least);
}
