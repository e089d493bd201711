// Boards and tabs without a browser: the real rules, model and library, and a stand-in engine.

import { playMode } from "../../../www/features/play/play-mode";
import { Cursor } from "../../../www/model/cursor";
import { gameAlong } from "../../../www/model/game";
import { Line } from "../../../www/model/line";
import { Session } from "../../../www/model/session";
import * as rules from "../../../www/wasm/rules/outflank.js";
import { seeded } from "./records.js";
import { startWasm } from "./shipped.js";

startWasm(rules, "rules");

export const squares = (transcript) => transcript.toLowerCase().match(/../g) ?? [];

export const cursorOn = (position = "") => Cursor.on(gameAlong(Line.read(position)));

/** A session on a game. It asks the engine for nothing unless it is `running`. */
export function sessionOn(
  cursor,
  settings,
  { running = false, mode = playMode, ...listener } = {},
) {
  const nothing = () => {};
  const quiet = { pause: () => 0, onMove: nothing, onForfeit: nothing, onFailure: nothing };
  const session = new Session({ ...quiet, ...listener });
  session.set({ ...settings });
  session.open(cursor);
  if (!settings?.mode) session.lead(mode(session));
  session.running = running;
  /** Plays each move for whoever's turn it is. */
  function playAll(transcript) {
    for (const square of squares(transcript)) {
      if (session.humansTurn) session.play(square);
      else session.reply(square);
    }
  }
  return Object.assign(session, { playAll });
}

/** Numbers and choices at random, the same for the same seed. */
export function randomFrom(seed) {
  const below = seeded(seed);
  return { below, pick: (items) => items[below(items.length)] };
}
