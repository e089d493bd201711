// How the visitor likes the board, which holds for every board that the site's pages show.

import { effect, signal } from "@preact/signals";
import type { Controller } from "../element/controller";
import { type BoardOptions, DEFAULTS, ROTATIONS } from "../model/settings";
import { watch } from "../platform/signals";
import { openStore } from "../platform/web-storage";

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

const chosen = signal(store.saved ?? optionsIn(DEFAULTS));

/** Gives a board the visitor's options, and keeps what they change there. */
export function shareBoardOptions({ session }: Controller) {
  watch(
    () => chosen.value,
    (options) => session.set(options),
  );
  effect(() => {
    const options = optionsIn(session.settings);
    if (JSON.stringify(options) === JSON.stringify(chosen.peek())) return;
    chosen.value = options;
    store.save(VERSION, options);
  });
}
