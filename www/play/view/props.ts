import type { Cursor } from "../../model/cursor";
import type { Session } from "../../model/session";
import type { Settings } from "../../model/settings";
import type { Strings } from "../../strings";

/** What every part of the view is given. */
export interface ViewProps {
  session: Session;
  t: Strings;
  /** The player has changed a setting. */
  onSettings(changes: Partial<Settings>): void;
  onNewGame(): void;
  /** The player wants to go on with an earlier game. */
  onResume(cursor: Cursor): void;
  /** The player wants a file of the games that could not be saved. */
  onExport(): void;
}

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
