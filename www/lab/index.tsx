// The Lab: the paper's experiments, run on the visitor's machine, and a search to step through.

import { render } from "preact";
import { usableThreads } from "../engine/support";
import { installServiceWorker } from "../site/install";
import { restoreTheme } from "../site/theme";
import { ThemeButton } from "../site/theme-button";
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
      <ThemeButton t={t} />
    </>,
    menu,
  );
  render(<Lab threads={usableThreads()} />, lab);
}
restoreTheme();
if (import.meta.env.PROD) installServiceWorker();
