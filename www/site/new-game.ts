// Games with a handicap, a clock or a random opening, and the choices last made for one.

import * as v from "valibot";
import type { Game } from "../model/game";
import { handicapOf } from "../model/handicap";
import { dealtIn, OPENING_MOVES } from "../model/played";
import { openStore } from "../platform/web-storage";

const KEY = "outflank-new-game";
const VERSION = 1;

export const OPENINGS = ["usual", "random"] as const;
export const CORNERS = [0, 1, 2, 3, 4] as const;
export const MINUTES = [0, 1, 3, 5, 10, 20] as const;

/** The colour is not among them, since the board remembers who plays. */
export const CHOICES = v.object({
  opening: v.picklist(OPENINGS),
  corners: v.picklist(CORNERS),
  /** The corners go to the engine or, if it plays both sides or neither, to White. */
  isForOpponent: v.boolean(),
  minutes: v.picklist(MINUTES),
});

export type Choices = v.InferOutput<typeof CHOICES>;

export const PLAIN: Choices = { opening: "usual", corners: 0, isForOpponent: false, minutes: 0 };

function read(data: unknown): Choices {
  v.parse(v.object({ version: v.literal(VERSION) }), data);
  return v.parse(CHOICES, data);
}

export const savedChoices = () => openStore(KEY, read).saved;

export const saveChoices = (choices: Choices) => openStore(KEY, read).save(VERSION, choices);

/** How a game begins. */
export interface Terms {
  start: string;
  isRandom: boolean;
  /** Each person's time in milliseconds, or 0 for no clock. */
  limit: number;
}

/** The terms of another game like this one. A position that was set up is not played again. */
export const termsOf = (game: Game): Terms => ({
  start: handicapOf(game.start) ? game.start : "",
  isRandom: dealtIn(game) === OPENING_MOVES && savedChoices()?.opening === "random",
  limit: game.clock?.limit ?? 0,
});
