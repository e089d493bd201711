import { effect } from "@preact/signals";
import { playDiscSound } from "../board/sound";
import type { Forfeit } from "../model/game";
import type { Line } from "../model/line";
import type { Session } from "../model/session";
import { watch } from "../platform/signals";
import { stateOf } from "../rules/state";
import type { OutflankEventMap } from "./types";

export const EVENTS = Object.keys({
  "outflank-move": true,
  "outflank-end": true,
  "outflank-puzzle": true,
  "outflank-change": true,
  "outflank-error": true,
} satisfies Record<keyof OutflankEventMap, true>) as (keyof OutflankEventMap)[];

export function emit<Type extends keyof OutflankEventMap>(
  host: Element,
  type: Type,
  detail: OutflankEventMap[Type]["detail"],
) {
  host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

export function announceMove(host: Element, session: Session, line: Line, by: "human" | "engine") {
  if (session.settings.sound) playDiscSound();
  const state = stateOf(line);
  const { move } = line.current;
  const side = line.previous?.toMove;
  if (move && side) emit(host, "outflank-move", { move, side, by, state });
  if (line.over) emit(host, "outflank-end", { winner: line.winner, score: state.score, state });
}

export function announceForfeit(host: Element, line: Line, forfeit: Forfeit) {
  const state = stateOf(line, true);
  emit(host, "outflank-end", { ...forfeit, score: state.score, state });
}

/** Each is fired once the change is whole, so that a listener may make another. */
export function announceChanges(
  host: Element,
  session: Session,
  problem: () => string | undefined,
) {
  effect(() => {
    const { cursor, line, forfeit, game: _game, settings: _settings } = session;
    const state = stateOf(line, !!forfeit);
    if (cursor) queueMicrotask(() => emit(host, "outflank-change", { state }));
  });
  // A look at the solution of a solved puzzle is no second end.
  watch(
    () => !!session.mode.outcome,
    (hasEnded) => {
      const detail = { solved: session.mode.outcome === "solved", state: stateOf(session.line) };
      if (hasEnded) queueMicrotask(() => emit(host, "outflank-puzzle", detail));
    },
  );
  watch(problem, (message) => {
    let stands = true;
    // A host that changes two attributes may pass through a bad pair, which is no error.
    queueMicrotask(() => message && stands && emit(host, "outflank-error", { message }));
    return () => (stands = false);
  });
}
