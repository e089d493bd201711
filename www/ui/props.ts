import type { ComponentChildren } from "preact";
import type { BestWins } from "../model/player";
import type { Session } from "../model/session";
import type { Strings } from "../strings";

/** What every part of the view is given. */
export interface ViewProps {
  session: Session;
  t: Strings;
  bestWins: BestWins;
  /** The page shows the explorer in the board's slot for it. */
  isExploring: boolean;
  onNewGame(): void;
  /** The player wants a file of the games that could not be saved. */
  onExport(): void;
}

export type View = (props: ViewProps) => ComponentChildren;

/** Why there is no board to show. */
export interface Problem {
  message: string;
  retry?(): void;
}
