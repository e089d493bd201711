// The page for iframes. Its query keys are the element's attributes, and its fragment may hold a record.

import { OutflankGame } from "../element";
import { ATTRIBUTES } from "../element/attribute-names";
import { EVENTS } from "../element/events";

const query = new URLSearchParams(location.search);
const game = document.createElement("outflank-game");
OutflankGame.boardOf(game).source.ownOriginOnly = true;
for (const [name, value] of query) {
  if (ATTRIBUTES.includes(name) && name !== "storage-key") game.setAttribute(name, value);
}

if (location.hash.includes("position=")) {
  const record = game.appendChild(document.createElement("script"));
  record.type = "text/plain";
  record.text = location.hash;
}
// A frame whose address changes in its fragment alone is not loaded again by the browser.
addEventListener("hashchange", () => location.reload());

// Any page can frame this one and name a file of this site, so the words that quote it stay here.
const UNTOLD = { message: "The frame shows an error. With src, its text is not passed on." };

for (const type of parent === window ? [] : EVENTS) {
  game.addEventListener(type, ({ detail }) => {
    const isUntold = type === "outflank-error" && query.has("src");
    parent.postMessage({ type, detail: isUntold ? UNTOLD : detail }, "*");
  });
}

document.documentElement.dataset.theme = query.get("theme")?.toLowerCase() ?? "auto";
document.querySelector("main")?.append(game);
