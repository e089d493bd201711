// The site: a header and dialogs around the same element that other pages embed.

import { render } from "preact";
import type { OutflankGame } from "../element";
import { autosaveFor } from "../library";
import { isTyping } from "../ui/frame";
import { pageStrings, requestedLanguage } from "../ui/page-language";
import { boardOf } from "./board";
import { BoardActions, studyExtrasOn } from "./board-actions";
import { Boards } from "./boards";
import { acceptGames, newGamesOn } from "./features";
import { Header } from "./header";
import { installServiceWorker } from "./install";
import { persistOnceThereIsWork } from "./persistence";
import { ratePlay } from "./rated-play";
import { restoreTheme } from "./theme";

const game = document.querySelector("outflank-game");
const menu = document.querySelector("#menu");

async function start(play: OutflankGame, menu: Element) {
  play.lang = requestedLanguage();
  const t = await pageStrings();
  if (t.lang !== document.documentElement.lang) document.title = t.site.title;
  document.documentElement.lang = t.lang;
  document.querySelector("#game-name")?.replaceChildren(t.game);

  const boards = new Boards(boardOf(play), autosaveFor(`${play.getAttribute("storage-key")}`));
  render(<Header boards={boards} t={t} />, menu);
  for (const board of boards.all) {
    board.studyExtras = studyExtrasOn({ boards, t });
    render(<BoardActions board={board} boards={boards} t={t} />, board.host);
  }
  persistOnceThereIsWork(boards);
  ratePlay(boards);
  boards.play.newGames = newGamesOn({ boards, t });
  acceptGames({ boards, t });
  // The arrows step through a study even before it has been given the focus.
  addEventListener("keydown", (event) => {
    const shown = boards.shown.host as OutflankGame;
    const step = { ArrowLeft: shown.undo, ArrowRight: shown.redo }[event.key];
    const elsewhere =
      event.altKey || event.metaKey || isTyping(event) || document.querySelector("dialog");
    if (!step || elsewhere || !boards.isStudying) return;
    step.call(shown);
    shown.focus();
  });
}

restoreTheme();
if (game && menu) void start(game, menu);
// The worker fetches every file, so it waits until the board can be played on.
if (import.meta.env.PROD) installServiceWorker(game?.ready);
