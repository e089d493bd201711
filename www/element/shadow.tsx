import { render } from "preact";
import { Box } from "../play/view/frame";
import type { Problem, View, ViewProps } from "../play/view/props";
import css from "../play/view/styles.css?inline";

const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(text: string): CSSStyleSheet {
  const sheet = sheets.get(text) ?? new CSSStyleSheet();
  if (!sheets.has(text)) sheet.replaceSync(text);
  sheets.set(text, sheet);
  return sheet;
}

/** Styles are adopted, since a strict Content-Security-Policy refuses style elements. */
export function styleShadow(root: ShadowRoot, ...more: string[]) {
  root.adoptedStyleSheets = [css, ...more].map(sheetOf);
}

/** Shows a game, or with null takes the view down and frees it. */
export function renderGame(
  root: ShadowRoot,
  props: (ViewProps & { problem: Problem | null }) | null,
  Shown?: View,
) {
  const focused = root.activeElement;
  render(props && <Box {...props}>{Shown && <Shown {...props} />}</Box>, root);
  // A control that has gone must not take the keyboard with it.
  if (focused?.isConnected === false) {
    root.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }
}
