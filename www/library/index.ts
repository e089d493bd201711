// What a board with a storage key downloads.

import { Autosave } from "./autosave";

export { publishWords } from "../strings/publish-words";
export { SavedBoard } from "./saved-board";

const autosaves = new Map<string, Autosave>();

/** One for each key, so that all of a page's boards hold a game in the same place. */
export function autosaveFor(key: string): Autosave {
  const autosave = autosaves.get(key) ?? new Autosave(key, window);
  autosaves.set(key, autosave);
  return autosave;
}
