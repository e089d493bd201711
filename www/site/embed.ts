// The page for iframes. Its query keys are the element's attributes.

import "../element";
import { OPTIONS } from "../element/attributes";

const query = new URLSearchParams(location.search);
const game = document.createElement("outflank-game");
for (const [name, value] of query) {
  if (OPTIONS.includes(name)) game.setAttribute(name, value);
}
document.documentElement.dataset.theme = query.get("theme")?.toLowerCase() ?? "auto";
document.querySelector("main")?.append(game);
