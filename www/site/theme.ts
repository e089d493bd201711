import { type Settings, THEMES } from "../model/settings";
import { openStore } from "./store";

const VERSION = 1;

const store = openStore("outflank-site", (data) => {
  const { version, theme } = data as Record<string, unknown>;
  return THEMES.find((known) => version === VERSION && known === theme);
});

function apply(theme: Settings["theme"]) {
  document.documentElement.dataset.theme = theme;
  document.querySelector("main > outflank-game")?.setAttribute("theme", theme);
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
