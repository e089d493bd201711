import type { Settings } from "../../model/settings";
import type { Strings } from "../../strings";
import type { Session } from "../session";

/** What every part of the view is given. */
export interface ViewProps {
  session: Session;
  t: Strings;
  /** The player has changed a setting. */
  onSettings(changes: Partial<Settings>): void;
  onNewGame(): void;
}

/** Why there is no board to show. */
export interface Problem {
  message: string;
  retry?(): void;
}

const LONG_SEARCH_MS = 300;

/** The search under way, once it has gone on for long enough to be worth a progress bar. */
export function longSearch({ thinker: { thought } }: Session) {
  if (!thought?.search || thought.done || thought.failure) return null;
  return thought.search.ms < LONG_SEARCH_MS ? null : { ...thought.task, soFar: thought.search };
}
