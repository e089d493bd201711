// The Lab: the paper's experiments, run on the visitor's machine, and a search to step through.

import { render } from "preact";
import { usableThreads } from "../../engine/support";
import { Icon } from "../../game/view/icon";
import { installServiceWorker } from "../install";
import { restoreTheme, switchTheme } from "../theme";
import { Lab } from "./view/lab";
import { t } from "./words";

const menu = document.querySelector("#menu");
const lab = document.querySelector("#lab");

if (menu && lab) {
  render(
    <>
      <a class="quiet" href="./">
        Play
      </a>
      <button type="button" class="quiet" aria-label={t.site.switchTheme} onClick={switchTheme}>
        <Icon path="M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z" />
      </button>
    </>,
    menu,
  );
  render(<Lab threads={usableThreads()} />, lab);
}
restoreTheme();
if (import.meta.env.PROD) installServiceWorker();
