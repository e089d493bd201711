import type { ComponentChildren } from "preact";
import type { Cursor } from "../../model/cursor";
import { personsSide } from "../../model/game";
import type { BestWins } from "../../model/player";
import type { Session } from "../../model/session";
import { nextLevel, type Settings } from "../../model/settings";
import type { Strings } from "../../strings";

/** What every part of the view is given. */
export interface ViewProps {
  session: Session;
  t: Strings;
  bestWins: BestWins;
  /** The player has changed a setting. */
  onSettings(changes: Partial<Settings>): void;
  onNewGame(): void;
  /** The player wants to go on with an earlier game. */
  onResume(cursor: Cursor): void;
  /** The player wants a file of the games that could not be saved. */
  onExport(): void;
}

export type View = (props: ViewProps) => ComponentChildren;

/** Why there is no board to show. */
export interface Problem {
  message: string;
  retry?(): void;
}

const LONG_SEARCH_MS = 300;

/** The search under way, once it has gone on for long enough to be worth a progress bar. */
export function longSearch({ engine: { job } }: Session) {
  if (!job?.search || job.done || job.failure) return null;
  return job.search.ms < LONG_SEARCH_MS ? null : job;
}

/** After a win against the engine, a harder game; after a loss, an easier one; if there is one. */
export function suggestedStep({ game, line: { winner }, settings }: Session) {
  const side = winner && personsSide(game);
  const way = winner === side ? "harder" : "easier";
  return side && nextLevel(settings, way) ? way : null;
}
