// The highest step at which the visitor has beaten each opponent.

import * as v from "valibot";
import type { Controller } from "../element/controller";
import { beatenIn } from "../model/beaten";
import { type BestWins, budgetOf, STYLES } from "../model/player";
import { openStore } from "../platform/web-storage";

const KEY = "outflank-best";
const VERSION = 1;

export const BEST_WINS = v.record(v.string(), v.pipe(v.number(), v.integer()));

function read(data: unknown): BestWins | undefined {
  const { version, ...wins } = v.parse(BEST_WINS, data);
  return version === VERSION ? wins : undefined;
}

export const savedBestWins = () => openStore(KEY, read).saved;

/** Keeps and shows the higher of each. Returns whether any is a new best. */
export function addBestWins(board: Controller, more: BestWins): boolean {
  // Read again, as another tab may have won since.
  const store = openStore(KEY, read);
  const wins = { ...(store.saved ?? board.bestWins) };
  const higher = STYLES.filter((style) => (more[style] ?? 0) > (wins[style] ?? 0));
  for (const style of higher) wins[style] = more[style];
  if (higher.length > 0) store.save(VERSION, wins);
  board.bestWins = wins;
  return higher.length > 0;
}

export function keepBestWins(board: Controller) {
  addBestWins(board, {});
  board.host.addEventListener("outflank-end", () => {
    const beaten = beatenIn(board.session.game);
    if (beaten) addBestWins(board, { [beaten.kind]: budgetOf(beaten) });
  });
}
