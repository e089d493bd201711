// The highest step at which the visitor has beaten each opponent.

import type { Controller } from "../element/controller";
import { beatenIn } from "../model/beaten";
import { type BestWins, budgetOf, STYLES } from "../model/player";
import { openStore } from "./store";

const KEY = "outflank-best";
const VERSION = 1;

function read(data: unknown): BestWins | undefined {
  const { version, ...wins } = data as Record<string, number>;
  const isSound = STYLES.every((style) => Number.isInteger(wins[style] ?? 0));
  return version === VERSION && isSound ? wins : undefined;
}

export function keepBestWins(board: Controller) {
  function show(wins: BestWins | undefined) {
    board.bestWins = wins ?? board.bestWins;
    board.session.update();
  }
  show(openStore(KEY, read).saved);
  board.host.addEventListener("outflank-end", () => {
    const beaten = beatenIn(board.session.game);
    if (!beaten) return;
    // Read again, as another tab may have won since.
    const store = openStore(KEY, read);
    const wins = { ...(store.saved ?? board.bestWins) };
    wins[beaten.kind] = Math.max(wins[beaten.kind] ?? 0, budgetOf(beaten));
    store.save(VERSION, wins);
    show(wins);
  });
}
