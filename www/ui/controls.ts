// What the `controls` attribute can name, and the room that each takes.

import { createContext } from "preact";

/** A button's name is its English label in lower case with hyphens, and is also its part. */
export const BUTTONS = {
  play: [
    ...["new-game", "undo", "redo", "resign", "hint", "move-now", "hint-now", "pause", "resume"],
    ...["forecast", "show-search", "options"],
  ],
  result: ["easier", "harder", "play-again", "back-to-last-game"],
  steps: ["start", "previous", "next", "end", "options"],
  study: ["more"],
  puzzle: ["try-again", "previous", "next", "solution"],
};

/** A mode's rows. Each is there if any of its controls is. */
export type Rows = Partial<Record<keyof typeof HEIGHTS, string[]>>;

/** In pixels, when they are above and below the board. A study's notes hold its tools too. */
const HEIGHTS = { score: 52, status: 58, slider: 50, toolbar: 56, moves: 100, notes: 200 };

const SHARED = { score: ["score"], status: ["status"] };

export const ROWS = {
  play: {
    score: ["score", "players"],
    status: ["status", ...BUTTONS.result],
    slider: ["slider"],
    toolbar: BUTTONS.play,
    moves: ["moves"],
  },
  view: { ...SHARED, slider: ["slider"], toolbar: BUTTONS.steps, moves: ["moves"] },
  study: { ...SHARED, toolbar: [...BUTTONS.steps, ...BUTTONS.study], notes: ["moves"] },
  puzzle: { ...SHARED, toolbar: BUTTONS.puzzle, moves: ["moves"] },
} satisfies Record<string, Rows>;

export const CONTROLS = [...new Set(Object.values(ROWS).flatMap(Object.values).flat())];

/** A board whose host has left controls out. */
export interface Shape {
  hidden: string[];
  /** The rows that are left, and how high they are together. */
  rows: string[];
  height: number;
}

/** Nothing, if the board has all of its mode's controls. `gone` are left out even if they are named. */
export function shapeOf(
  all: Rows | undefined,
  controls: string,
  gone: string[],
): Shape | undefined {
  if (all && !controls && gone.length === 0) return undefined;
  const named = controls ? controls.split(" ") : CONTROLS;
  const shown = named.filter((name) => !gone.includes(name));
  const rows = (Object.keys(all ?? {}) as (keyof Rows)[])
    .filter((row) => all?.[row]?.some((name) => shown.includes(name)))
    // Unless it is asked for, the list of moves takes only room that is left over.
    .filter((row) => controls || row !== "moves");
  return {
    hidden: CONTROLS.filter((name) => !shown.includes(name)),
    rows,
    height: rows.reduce((sum, row) => sum + HEIGHTS[row], 0),
  };
}

/** The names of the controls that a board leaves out. */
export const Hidden = createContext<string[]>([]);
