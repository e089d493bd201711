// How the visitor likes the board, which holds for every board that the site's pages show.

import { controllers } from "../element/controller";
import { type BoardOptions, DEFAULTS, ROTATIONS } from "../model/settings";
import { openStore } from "./store";

const VERSION = 1;

const optionsIn = ({ rotate, showNumbers, showFlips, sound }: BoardOptions): BoardOptions => ({
  rotate,
  showNumbers,
  showFlips,
  sound,
});

const store = openStore("outflank-board", (data) => {
  const options = optionsIn(data as BoardOptions);
  const { rotate, ...switches } = options;
  const isSound =
    (data as { version: unknown }).version === VERSION &&
    ROTATIONS.some((known) => known === rotate) &&
    Object.values(switches).every((value) => typeof value === "boolean");
  return isSound ? options : undefined;
});

let chosen = store.saved ?? optionsIn(DEFAULTS);

function onChange({ target }: Event) {
  const board = controllers.get(target as Element);
  if (!board?.host.isConnected) return;
  const options = optionsIn(board.session.settings);
  if (JSON.stringify(options) === JSON.stringify(chosen)) return;
  chosen = options;
  store.save(VERSION, chosen);
}

/** Gives a board the visitor's options as it comes on to the page, and keeps what they change there. */
export function applyBoardOptions(host: Element) {
  controllers.get(host)?.reflect(chosen);
  host.addEventListener("outflank-change", onChange);
}
