import { type ComponentChildren, options, render } from "preact";
import css from "../ui/styles.css?inline";

const sheets = new Map<string, CSSStyleSheet>();

function sheetOf(text: string): CSSStyleSheet {
  const sheet = sheets.get(text) ?? new CSSStyleSheet();
  if (!sheets.has(text)) sheet.replaceSync(text);
  sheets.set(text, sheet);
  return sheet;
}

/** Styles are adopted, since a strict Content-Security-Policy refuses style elements. */
export function styleShadow(root: ShadowRoot, more?: string) {
  root.adoptedStyleSheets = (more ? [css, more] : [css]).map(sheetOf);
}

const drawn = new Set<ShadowRoot>();

/** Shows a view, which then follows its signals; or with null takes it down and frees it. */
export function show(root: ShadowRoot, view: ComponentChildren) {
  if (view) drawn.add(root);
  else drawn.delete(root);
  render(view, root);
}

export const focusBoard = (root: ShadowRoot | null, how: FocusOptions = { preventScroll: true }) =>
  root?.querySelector<HTMLElement>('[tabindex="0"]')?.focus(how);

// All the changes of one task are drawn together. A control that goes must not take the keyboard with it.
options.debounceRendering = (draw) =>
  queueMicrotask(() => {
    const root = [...drawn].find(({ activeElement }) => activeElement);
    const focused = root?.activeElement;
    draw();
    if (root && !focused?.isConnected) focusBoard(root);
  });
