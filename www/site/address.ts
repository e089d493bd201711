// A game in a link. It is all in the fragment, which no server ever sees.

import type { GameSummary } from "../records";

export interface SharedGame extends Partial<GameSummary> {
  position: string;
  /** The end, if absent. */
  ply?: number | string;
}

const KEYS = ["ply", "black", "white", "event", "date"] as const;

export function fragmentOf(game: SharedGame): string {
  const fields = new URLSearchParams({ position: game.position });
  for (const key of KEYS) {
    const value = String(game[key] ?? "");
    if (value) fields.set(key, value);
  }
  return `#${fields}`;
}

/** The game in an address's fragment, unchecked: the board that shows it says what is wrong. */
export function gameIn(address: string): SharedGame | null {
  const fields = new URLSearchParams(address.split("#")[1]);
  const position = fields.get("position");
  if (position === null) return null;
  return { position, ...Object.fromEntries(KEYS.map((key) => [key, fields.get(key) ?? ""])) };
}
