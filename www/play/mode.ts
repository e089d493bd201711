import type { ComponentChildren } from "preact";
import type { Settings } from "../model/settings";
import type { Session } from "./session";
import type { ViewProps } from "./view/props";

/** Takes the opponent's place in a puzzle or a study. */
export interface Guide {
  /** Who may move on the board. */
  readonly human: Settings["human"];
  /** How far back the game may be taken. */
  readonly firstPly: number;
  /** Hears of every change before it is shown. */
  follow(running: boolean): void;
}

/** A mode whose code is downloaded only by the pages that use it. */
export interface Mode {
  css: string;
  /** Takes up the session's game as it stands. */
  begin(session: Session): { guide: Guide; view(props: ViewProps): ComponentChildren };
}
