import { NO_GAME } from "../model/game";
import { askForPersistence } from "../platform/web-storage";
import type { Boards } from "./boards";

/** That is when a game ends, or a study or a game with a friend is changed. Looking is not work. */
export function persistOnceThereIsWork(boards: Boards) {
  let before = NO_GAME;
  addEventListener("outflank-end", askForPersistence);
  addEventListener("outflank-change", () => {
    const { game } = boards.shown.session;
    const isChanged = game.id === before.id && game !== before;
    if (isChanged && boards.shown !== boards.play) void askForPersistence();
    before = game;
  });
}
