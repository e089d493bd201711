import type { ComponentChildren } from "preact";
import type { Guide, Session } from "../model/session";
import type { ViewProps } from "./view/props";

/** A mode whose code is downloaded only by the pages that use it. */
export interface Mode {
  css: string;
  /** Takes up the session's game as it stands. */
  begin(session: Session): { guide: Guide; view(props: ViewProps): ComponentChildren };
}
