import { render } from "preact";
import { GameView } from "../game/view/game-view";
import type { Problem, ViewProps } from "../game/view/props";
import css from "../game/view/styles.css?inline";

let sheet: CSSStyleSheet | undefined;

/** Styles are adopted, since a strict Content-Security-Policy refuses style elements. */
export function attachStyledShadow(host: HTMLElement): ShadowRoot {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
  }
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [sheet];
  return root;
}

/** Shows a game, or with null takes the view down and frees it. */
export function renderGame(
  root: ShadowRoot,
  view: (ViewProps & { problem: Problem | null }) | null,
) {
  render(view && <GameView {...view} />, root);
}
