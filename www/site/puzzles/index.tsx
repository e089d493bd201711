// The puzzles' page: the element in puzzle mode, given one puzzle after another.

import { render } from "preact";
import "../../element";
import type { OutflankGame } from "../../element";
import { controllers } from "../../element/controller";
import type { Session } from "../../model/session";
import { puzzleHosts } from "../../puzzles/puzzle-view";
import { applyBoardOptions } from "../board-options";
import { closeDialog } from "../dialogs/dialog";
import { installServiceWorker } from "../install";
import { pageStrings } from "../page-language";
import { PageMenu } from "../page-menu";
import { restoreTheme } from "../theme";
import { Trainer } from "./trainer";
import { TrainerView } from "./trainer-view";
import { puzzleWords } from "./words";

/** A new position draws the controls anew, which would drop the keyboard's focus. */
function show(board: OutflankGame, position: string) {
  const focused = board.shadowRoot?.activeElement;
  board.setAttribute("position", position);
  if (focused?.matches("select")) board.shadowRoot?.querySelector("select")?.focus();
  else if (focused) board.focus({ preventScroll: true });
}

async function start(board: OutflankGame, session: Session) {
  const t = await pageStrings();
  const words = puzzleWords(t);
  document.documentElement.lang = board.lang = t.lang;
  document.title = words.title;
  document.querySelector("h1 > span")?.replaceChildren(words.name);
  const menu = document.querySelector("#menu");
  if (menu) render(<PageMenu t={t} />, menu);

  const trainer = new Trainer((position) => {
    show(board, position);
    session.notify(null);
  });
  puzzleHosts.set(session, (puzzle) => {
    puzzle.onOutcome = (outcome) => trainer.record(outcome, puzzle.wantsSolution);
    return (props) => <TrainerView {...props} {...{ trainer, puzzle }} />;
  });
  function followAddress() {
    closeDialog();
    if (!trainer.followAddress()) session.notify({ text: words.badLink });
  }
  followAddress();
  addEventListener("popstate", followAddress);
  addEventListener("storage", () => session.update());

  applyBoardOptions(board);
  document.querySelector("main")?.append(board);
  restoreTheme();
  // What keeps the board from being ready is shown in its place.
  await board.ready.catch(() => {});
}

const board = document.createElement("outflank-game");
board.setAttribute("mode", "puzzle");
const session = controllers.get(board)?.session;
restoreTheme();
const started = session && start(board, session);
if (import.meta.env.PROD) installServiceWorker(started);
