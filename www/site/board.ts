import { OutflankGame } from "../element";
import type { Controller } from "../element/controller";

export const { boardOf } = OutflankGame;

/** A board that is not on the page yet. */
export const newBoard = (): Controller => boardOf(document.createElement("outflank-game"));
