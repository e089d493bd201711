// The puzzles that `outflank puzzles` made. They are in the page's script, so they are never late.

import { idOf } from "./id";
import text from "./puzzles.txt?raw";

export const LEVELS = [1, 2, 3, 4, 5] as const;
export type Level = (typeof LEVELS)[number];

export interface Entry {
  id: string;
  rating: number;
  level: Level;
}

const DAILY_LEVELS: Level[] = [2, 3];
/** A prime, so that every puzzle has its day before any has a second. */
const DAILY_STRIDE = 7919;
const DAY_MS = 86_400_000;

export const COLLECTION: Entry[] = text
  .trim()
  .split(/\r?\n/)
  .map((line) => {
    const [cells, side, , rating, level] = line.split(" ");
    return { id: idOf(`${cells} ${side}`), rating: Number(rating), level: Number(level) as Level };
  });

const byId = new Map(COLLECTION.map((entry) => [entry.id, entry]));

export const entryOf = (id: string) => byId.get(id);

/** Days since 1970, by the visitor's own calendar. */
export const dayOf = (date: Date) =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

export function dailyId(day: number): string {
  const entries = COLLECTION.filter(({ level }) => DAILY_LEVELS.includes(level));
  return entries.at((day * DAILY_STRIDE) % entries.length)?.id ?? "";
}
