// The explorer is the site's, and on the site's page. A study only makes room for it.

import { useLayoutEffect } from "preact/hooks";
import type { Session } from "../../model/session";
import type { Study } from "../study";
import type { StudyProps } from "./props";

/** Hears of a new position or values, and with null that its view has gone, as for a retry or a drill. */
type Listener = (study: Study | null) => void;

/** The boards on which the explorer is open. */
export const explorers = new WeakMap<Session, Listener>();

export function ExplorerSlot({ session, study, listener }: StudyProps & { listener: Listener }) {
  // Only for what the explorer shows, as a change to the host's children draws the study again.
  const values = study.isAnalysing && JSON.stringify(study.analysis?.moves ?? []);
  useLayoutEffect(() => listener(study), [study, session.game, session.line, values]);
  useLayoutEffect(() => () => listener(null), []);
  return <slot name="explorer" />;
}
