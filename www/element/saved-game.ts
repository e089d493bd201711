// What a board with a storage key keeps: its game, and the settings that a player can change.

import type { Game } from "../game/game";
import type { Settings } from "../game/settings";
import { stringsFor } from "../game/strings";
import { readGame, readSettings } from "./attributes";
import { openStore } from "./store";

const VERSION = 1;

const playersSettings = ({ playouts, human, style, showSearch }: Settings) => ({
  playouts,
  human,
  style,
  showSearch,
});

export function openSavedGame(key: string) {
  const store = openStore(key, read);
  return {
    saved: store.saved,
    save(game: Game, { playouts, human, style, showSearch }: Settings) {
      store.save(VERSION, {
        position: game.line,
        ply: game.ply,
        playouts,
        human,
        "engine-style": style,
        "show-search": showSearch,
      });
    },
  };
}

/** A save holds attributes' values under their names, and is checked as attributes are. */
function read(data: unknown) {
  const fields = data as Record<string, unknown>;
  if (fields.version !== VERSION || typeof fields.position !== "string") return undefined;
  const attributes = (name: string) => (name in fields ? String(fields[name]) : null);
  const t = stringsFor("en");
  return { game: readGame(attributes, t), settings: playersSettings(readSettings(attributes, t)) };
}
