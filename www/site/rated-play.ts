import { watch } from "../platform/signals";
import type { Boards } from "./boards";

/** Rates the games against the engine, in step with the site's other tabs. */
export function ratePlay(boards: Boards) {
  const { play, ladder } = boards;
  play.standing = ladder;
  ladder.follow(play.session);
  // A study shows the best moves.
  watch(
    () => boards.isStudying && boards.shown.session.game.id,
    (id) => void (id && ladder.unrate(id)),
  );
  addEventListener("storage", () => ladder.refresh());
}
