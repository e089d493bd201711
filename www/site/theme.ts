import { type Settings, THEMES } from "../model/settings";
import { openStore } from "../platform/web-storage";

const VERSION = 1;

const store = openStore("outflank-site", (data) => {
  const { version, theme } = data as Record<string, unknown>;
  return THEMES.find((known) => version === VERSION && known === theme);
});

/** A page names a colour for the browser's own bars under each of the system's themes. */
const themeColours = [...document.querySelectorAll<HTMLMetaElement>("[name=theme-color]")].map(
  (tag) => ({ tag, colour: tag.content }),
);

function apply(theme: Settings["theme"]) {
  document.documentElement.dataset.theme = theme;
  document.querySelector("main > outflank-game")?.setAttribute("theme", theme);
  const chosen = themeColours.find(({ tag }) => tag.media.includes(theme));
  for (const { tag, colour } of themeColours) tag.content = chosen?.colour ?? colour;
}

export function restoreTheme() {
  if (store.saved) apply(store.saved);
}

/** Goes to the opposite of the system's theme, and the next time back to following it. */
export function switchTheme() {
  const opposite = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  const theme = document.documentElement.dataset.theme === opposite ? "auto" : opposite;
  apply(theme);
  store.save(VERSION, { theme });
}
