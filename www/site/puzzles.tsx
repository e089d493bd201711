// The puzzles' page: the element in puzzle mode, given one puzzle after another.

import { render } from "preact";
import { Puzzle } from "../features/puzzles/puzzle";
import css from "../features/puzzles/puzzle.css?inline";
import { Trainer } from "../features/puzzles/trainer/trainer";
import { TrainerView } from "../features/puzzles/trainer/trainer-view";
import { trainerWords } from "../features/puzzles/trainer/words";
import { watch } from "../platform/signals";
import { closeDialog } from "../ui/dialogs/dialog";
import { pageStrings } from "../ui/page-language";
import { newBoard } from "./board";
import { shareBoardOptions } from "./board-options";
import { installServiceWorker } from "./install";
import { PageMenu } from "./page-menu";
import { restoreTheme } from "./theme";

/** A new position draws the controls anew, which would drop the keyboard's focus. */
function show(board: HTMLElement, position: string) {
  const focused = board.shadowRoot?.activeElement;
  board.setAttribute("position", position);
  if (!focused?.matches("select")) return;
  // After the draw, which is already waiting its turn.
  queueMicrotask(() => board.shadowRoot?.querySelector("select")?.focus());
}

async function start() {
  const controller = newBoard();
  const { host: board, session } = controller;
  session.set({ mode: "puzzle" });
  const t = await pageStrings();
  const words = trainerWords(t);
  document.documentElement.lang = board.lang = t.lang;
  document.title = words.title;
  document.querySelector("h1 > span")?.replaceChildren(words.name);
  const menu = document.querySelector("#menu");
  if (menu) render(<PageMenu t={t} />, menu);

  const trainer = new Trainer((position) => {
    show(board, position);
    session.notify(null);
  });
  controller.ownMode = () => {
    const puzzle = new Puzzle(session, session.line);
    puzzle.restart();
    return {
      mode: puzzle,
      css,
      view: (props) => <TrainerView {...props} {...{ trainer, puzzle }} />,
    };
  };
  watch(
    () => session.mode instanceof Puzzle && session.mode.outcome,
    (outcome) => outcome && trainer.record(outcome, (session.mode as Puzzle).wantsSolution),
  );
  function followAddress() {
    closeDialog();
    if (!trainer.followAddress()) session.notify({ text: words.badLink });
  }
  followAddress();
  addEventListener("popstate", followAddress);

  shareBoardOptions(controller);
  document.querySelector("main")?.append(board);
  restoreTheme();
  // What keeps the board from being ready is shown in its place.
  await controller.start();
}

restoreTheme();
const started = start();
if (import.meta.env.PROD) installServiceWorker(started);
