import type { ComponentChildren } from "preact";
import type { Game } from "../model/game";
import type { BestWins, Style } from "../model/player";
import type { Session } from "../model/session";
import type { Opponent } from "../model/settings";
import type { Strings } from "../strings";

/** What every part of the view is given. */
export interface ViewProps {
  session: Session;
  t: Strings;
  standing?: Standing;
  studyExtras?: StudyExtras;
  versions?: Versions;
  newGames?: NewGames;
  onNewGame(): void;
  /** The player wants a file of the games that could not be saved. */
  onExport(): void;
}

/** What a page that rates its player adds to the slider and to a game's end. */
export interface Standing {
  bestWins: BestWins;
  /** The rating of an opponent's step, as a figure and in words. */
  describe(opponent: Opponent, t: Strings): { figure: string; spoken: string };
  /** What a game did to the player's rating; nothing, if it was not rated. */
  news(game: Game, t: Strings): string;
  /** If the game was rated, the budget at which an opponent would now be even with the player. */
  evenAfter(game: Game, style: Style): number | undefined;
}

/** What a page that has handicaps, clocks and random openings adds to New game. */
export interface NewGames {
  /** Asks for the terms of a game. */
  choose(): void;
  /** Starts a game on the terms of the last. */
  repeat(): void;
}

export interface MenuItem {
  label: string;
  /** The path of its icon. */
  icon: string;
  act(): void;
}

/** What a page adds to a study. */
export interface StudyExtras {
  /** While it is open, the page shows it in the board's slot for it. */
  explorer: { label: string; isOpen: boolean; setOpen(isOpen: boolean): void };
  menu(): MenuItem[];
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
