// What a board with a storage key keeps: its game, the settings that a player can change, and a
// shelf of earlier games. Each of those has a key of its own, so that tabs cannot collide there.

import type { Line } from "../model/line";
import type { Settings } from "../model/settings";
import { stringsFor } from "../strings";
import { readGame, readSettings } from "./attributes";
import { openStore } from "./store";

const VERSION = 1;

type PlayersSettings = Pick<Settings, "playouts" | "human" | "style" | "showSearch">;

export const shelfPrefix = (key: string) => `${key}:`;

export function openSavedGame(key: string) {
  // A reload brings back this tab's own game, and a new tab the one that changed last.
  const own = openStore(key, readSave, "sessionStorage");
  let lastSaved = own.saved?.game.line;
  const shelved = (line: string) => openStore(shelfPrefix(key) + line, readSave);

  /** Returns whether the game is now on the shelf. */
  function keep(game: Line, settings: PlayersSettings) {
    const store = shelved(game.line);
    if (!store.saved) store.save(VERSION, { ...fieldsOf(game, settings), date: new Date() });
    return shelved(game.line).saved !== undefined;
  }

  function save(game: Line, settings: PlayersSettings) {
    const latest = openStore(key, readSave);
    const other = latest.saved?.game;
    const isAnothers = other && other.line !== lastSaved && !game.line.startsWith(other.line);
    if (isAnothers && latest.saved && !other.at(other.length).over)
      keep(other, latest.saved.settings);
    // Another tab may have shelved this game, which has now moved on.
    if (lastSaved && lastSaved !== game.line && game.line.startsWith(lastSaved))
      shelved(lastSaved).clear();
    for (const store of [own, latest]) store.save(VERSION, fieldsOf(game, settings));
    lastSaved = game.line;
  }

  return { saved: own.saved ?? openStore(key, readSave).saved, save, keep };
}

const fieldsOf = (game: Line, { playouts, human, style, showSearch }: PlayersSettings) => ({
  position: game.line,
  ply: game.ply,
  playouts,
  human,
  "engine-style": style,
  "show-search": showSearch,
});

/** A save holds attributes' values under their names, and is checked as attributes are. */
export function readSave(data: unknown) {
  const fields = data as Record<string, unknown>;
  if (fields.version !== VERSION || typeof fields.position !== "string") return undefined;
  const attributes = (name: string) => (name in fields ? String(fields[name]) : null);
  const t = stringsFor("en");
  const { playouts, human, style, showSearch } = readSettings(attributes, t);
  const settings = { playouts, human, style, showSearch };
  return { game: readGame(attributes, t), settings, time: Date.parse(`${fields.date}`) || 0 };
}
