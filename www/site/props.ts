import type { Strings } from "../strings";
import type { Boards } from "./boards";

/** What every part of the site is given. */
export interface Site {
  boards: Boards;
  t: Strings;
}

/** Pasted text, or files. */
export type Sources = (Blob | string)[];
