// The page for iframes. Its query keys are the element's attributes, and its fragment may hold a record.

import { OutflankGame } from "../element";
import { OPTIONS } from "../element/attributes";

const query = new URLSearchParams(location.search);
const game = document.createElement("outflank-game");
OutflankGame.boardOf(game).source.ownOriginOnly = true;
for (const [name, value] of query) {
  if (OPTIONS.includes(name)) game.setAttribute(name, value);
}

if (location.hash.includes("position=")) {
  const record = game.appendChild(document.createElement("script"));
  record.type = "text/plain";
  record.text = location.hash;
}
// A frame whose address changes in its fragment alone is not loaded again by the browser.
addEventListener("hashchange", () => location.reload());

document.documentElement.dataset.theme = query.get("theme")?.toLowerCase() ?? "auto";
document.querySelector("main")?.append(game);
