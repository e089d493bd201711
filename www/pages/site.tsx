// The site: a header and dialogs around the same element that other pages embed.

import { render } from "preact";
import "../element";
import { stringsFor } from "../game/strings";
import { Icon } from "../game/view/icon";
import { installServiceWorker } from "./install";
import { restoreTheme, switchTheme } from "./theme";

const t = stringsFor("");
const game = document.querySelector("outflank-game");
const menu = document.querySelector("#menu");

async function openEmbedDialog() {
  const feature = await import("./embed-dialog").catch(() => alert(t.site.featureFailed));
  if (game) feature?.openEmbedDialog(game, t);
}

if (menu) {
  render(
    <>
      <a class="quiet" href="lab.html">
        <Icon path="M9 4h6M10 4v6l-5 8.5a1 1 0 0 0 1 1.5h12a1 1 0 0 0 1-1.5L14 10V4M7.5 15h9" />
        {t.site.lab}
      </a>
      <button type="button" class="quiet" aria-haspopup="dialog" onClick={openEmbedDialog}>
        <Icon path="m8 7-5 5 5 5M16 7l5 5-5 5" />
        {t.site.embed}
      </button>
      <button type="button" class="quiet" aria-label={t.site.switchTheme} onClick={switchTheme}>
        <Icon path="M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z" />
      </button>
    </>,
    menu,
  );
}
restoreTheme();
// The worker fetches every file, the engine's weights too, and must not hold up the board.
if (import.meta.env.PROD) installServiceWorker(game?.ready);
