import type { Stop } from "../platform/signals";
import type { Seats } from "./game";
import type { Line } from "./line";
import type { Settings } from "./settings";

export type Outcome = "solved" | "failed";

/** The rules of a board: who may move on it, and what follows a move. */
export interface Mode {
  /** Who may move now. */
  readonly human: Settings["human"];
  /** Who is playing, if moves go into the game as played. An engine that has a seat moves. */
  readonly seats?: Seats;
  /** The game is only to be looked at. */
  readonly isFixed?: boolean;
  /** No engine may give a hint, and Undo stops at the other side's turns too. */
  readonly isRemote?: boolean;
  /** How far back the game may be taken. */
  readonly firstPly?: number;
  /** How an attempt at a puzzle has ended, once it has. */
  readonly outcome?: Outcome | null;
  /** Follows each move, as a part of the same change. */
  onMove?(line: Line): void;
  /** Starts the mode's effects. Those that use time or the engine wait while the board is not running. */
  activate?(): Stop;
}

export const LOOKING: Mode = { human: "none", isFixed: true };
