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
  versions?: Versions;
  newGames?: NewGames;
  onNewGame(): void;
  /** The player wants a file of the games that could not be saved. */
  onExport(): void;
}

/** What a page that has handicaps, clocks and random openings adds to New game. */
export interface NewGames {
  /** Asks for the terms of a game. */
  choose(): void;
  /** Starts a game on the terms of the last. */
  repeat(): void;
}

/** What a reader has made of a page's game, and of the games that the page gave before it. */
export interface Versions {
  list(): { id: string; created: number }[];
  /** With an empty id, the page's own game. */
  open(id: string): void;
}

export type View = (props: ViewProps) => ComponentChildren;

/** Why there is no board to show. */
export interface Problem {
  message: string;
  retry?(): void;
}
