// The site: a header and dialogs around the same element that other pages embed.

import { render } from "preact";
import type { OutflankGame } from "../element";
import "../element";
import { loadLanguage, stringsFor } from "../strings";
import { Boards } from "./boards";
import { acceptGames } from "./features";
import { BoardActions, Header } from "./header";
import { installServiceWorker } from "./install";
import { restoreTheme } from "./theme";

const game = document.querySelector("outflank-game");
const menu = document.querySelector("#menu");

async function start(play: OutflankGame, menu: Element) {
  play.lang = new URLSearchParams(location.search).get("lang") ?? "";
  await loadLanguage(play.lang);
  const t = stringsFor(play.lang);
  if (t.lang !== document.documentElement.lang) document.title = t.site.title;
  document.documentElement.lang = t.lang;

  function draw(boards: Boards) {
    render(<Header boards={boards} t={t} />, menu);
    render(<BoardActions boards={boards} t={t} />, boards.shown);
  }
  const boards = new Boards(play, draw);
  addEventListener("outflank-change", () => draw(boards));
  acceptGames({ boards, t });
  // The arrows step through a study even before it has been given the focus.
  addEventListener("keydown", (event) => {
    const { shown } = boards;
    const step = { ArrowLeft: shown.undo, ArrowRight: shown.redo }[event.key];
    const elsewhere = event.altKey || event.metaKey || document.querySelector("dialog");
    if (!step || elsewhere || shown === play) return;
    step.call(shown);
    shown.focus();
  });
}

restoreTheme();
if (game && menu) void start(game, menu);
// The worker fetches every file, the engine's weights too, and must not hold up the board.
if (import.meta.env.PROD) installServiceWorker(game?.ready);
