// The Lab: the paper's experiments, run on the visitor's machine, and a search to step through.

import { render } from "preact";
import { usableThreads } from "../engine/support";
import { Lab } from "../features/lab/view/lab";
import { t, words } from "../features/lab/words";
import { installServiceWorker } from "./install";
import { PageMenu } from "./page-menu";
import { restoreTheme } from "./theme";

const menu = document.querySelector("#menu");
const lab = document.querySelector("#lab");

document.documentElement.lang = t.lang;
document.title = words.title;
document.querySelector("h1 > span")?.replaceChildren(words.name);

if (menu && lab) {
  render(<PageMenu t={t} />, menu);
  render(<Lab threads={usableThreads().count} />, lab);
  // The browser looked for it before it was drawn.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}
restoreTheme();
if (import.meta.env.PROD) installServiceWorker();
