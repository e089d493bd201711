// A session put into words.

import { changedSquares, nameOf, type Side } from "../board/scene";
import type { Value } from "../model/appraisal";
import { friendsSide, personsSide, tagOf } from "../model/game";
import { opponentOf, SIDES } from "../model/line";
import type { Session } from "../model/session";
import type { Strings } from "../strings";
import { clipped } from "./clipped";

/**
 * Only a lone person is "you". Once the game is over that is whoever played it, whatever the
 * settings have become.
 */
function yourSide({ game, line, place, mode, isOver }: Session): Side | undefined {
  const isLive = mode.seats ? !isOver : line !== place;
  return isLive && !friendsSide(game)
    ? SIDES.find((side) => side === mode.human)
    : personsSide(game);
}

/** In a study one person moves for both sides, so nothing that happens there happens to "you". */
const isYou = (session: Session, side: Side | null) =>
  (!!session.mode.seats || session.mode.human === side) && yourSide(session) === side;

export function sideName(session: Session, side: Side, t: Strings): string {
  const { settings, game, line, place } = session;
  const recorded = line === place && tagOf(game, side === "black" ? "Black" : "White");
  const given = settings[`${side}Name`] || recorded;
  if (given) return clipped(given);
  const you = yourSide(session);
  if (!you) return t.sides[side];
  return you === side ? t.you : friendsSide(game) ? t.friend : t.engine;
}

/** The suggested square, once a hint has been found. */
export function hintOf({ engine: { job } }: Session): string | null {
  return (job?.purpose === "hint" && job.done && job.search?.move) || null;
}

export const signed = (discs: number) => (discs < 0 ? `−${-discs}` : discs > 0 ? `+${discs}` : "0");

export const kindOf = ({ exact }: Value) => (exact ? "exact" : "estimate");

/** An estimate has a decimal for as long as there is room for one. Both sides' round alike. */
export function figureOf({ margin, exact }: Value): string {
  const size = Math.abs(margin);
  const rounded = exact || size >= 10 ? Math.round(size) : Math.round(size * 10) / 10;
  return signed(Math.sign(margin) * rounded);
}

/** What a square says of the mover's own value, to the eye and to the ear. */
export function captionOf(value: Value, t: Strings) {
  const caption: [string, string] = [figureOf(value), value.exact ? t.kinds.exact : ""];
  return { caption, spoken: `${figureOf(value)} ${t.kinds[kindOf(value)]}` };
}

/** The main line of the status. */
export function headline(session: Session, t: Strings): string {
  const { line, engine } = session;
  const { toMove, passed } = line.current;
  const hint = hintOf(session);
  if (session.isOver) return t.sentence(result(session, t));
  if (!toMove) return t.loading;
  if (hint) return t.tryMove(hint);
  if (engine.job?.failure || session.bot?.failure)
    return isYou(session, toMove) ? t.yourMove : t.toMove(toMove);
  if (engine.job?.purpose === "hint") return t.seekingHint;
  if (passed && isYou(session, passed)) return t.youPass(toMove);
  if (passed) return isYou(session, toMove) ? t.youPlayAgain(passed) : t.playsAgain(passed, toMove);
  if (session.enginesTurn) return session.paused || session.held ? t.paused : t.thinking(toMove);
  return isYou(session, toMove) ? t.yourMove : t.toMove(toMove);
}

/** Small print that the player must not miss, if there is any. */
export function news(session: Session, t: Strings): string {
  const { line, refused } = session;
  const { previous, current } = line;
  if (session.forfeit) return "";
  if (refused?.reason === "illegal") return t.refusals.illegal(refused.square);
  if (session.held && session.enginesTurn && !session.paused) return t.enterToPlay;
  if (line.winner && current.board.includes("-")) return t.emptiesToWinner;
  if (previous?.passed && isYou(session, previous.passed) && session.humansTurn) {
    return t.youPassed(opponentOf(previous.passed));
  }
  return provenResult(session, t);
}

export const howToMove = ({ settings }: Session, t: Strings) =>
  settings.showLegal ? t.howToMove : "";

/** The small print under the headline, if there is any to give. */
export function footnote(session: Session, t: Strings): string {
  const { line, mode } = session;
  const urgent = news(session, t);
  if (urgent) return urgent;
  if (line.length < 2 && session.humansTurn) return howToMove(session, t);
  return mode.isFixed || !session.isOver ? lastMove(session, t) : "";
}

/** News big enough to flash on the board. A game's status says its result, where there is one. */
export function banner(session: Session, t: Strings, hasStatus: boolean): string {
  const { passed } = session.line.current;
  if (session.isOver) return hasStatus && session.mode.seats ? "" : result(session, t);
  return passed ? t.passes(passed) : "";
}

/** All that someone who cannot see the board needs to hear after a change. */
export function announcement(session: Session, t: Strings): string {
  const { line, refused } = session;
  const { board, move, score, legal } = line.current;
  if (refused) return t.refusals[refused.reason](refused.square);
  if (session.forfeit || session.engine.job?.purpose === "hint") return headline(session, t);
  const turned = changedSquares(line.previous?.board ?? board, board).map(nameOf);
  const sentences = [
    lastMove(session, t),
    move && t.turned(turned.filter((square) => square !== move)),
    move && t.score(...score),
    headline(session, t),
    provenResult(session, t),
    session.humansTurn && t.legalMoves(legal),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** It would spoil the game for anyone who has not asked to see the search. */
function provenResult({ line, settings, provenMargin: margin }: Session, t: Strings): string {
  if (!settings.showSearch || line.over || margin === undefined) return "";
  return t.withBestPlay(t.margin(margin));
}

function lastMove({ line: { previous, current } }: Session, t: Strings): string {
  return previous?.toMove && current.move ? t.played(previous.toMove, current.move) : "";
}

function result(session: Session, t: Strings): string {
  const { forfeit, winner } = session;
  const { current } = session.line;
  if (forfeit) return t.forfeits[forfeit.reason](forfeit.winner);
  const [most, least] = [Math.max(...current.score), Math.min(...current.score)];
  if (!winner) return t.draw;
  return isYou(session, winner) ? t.youWin(most, least) : t.wins(winner, most, least);
}
