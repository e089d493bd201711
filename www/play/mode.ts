import type { Guide, Session } from "../model/session";
import type { View } from "./view/props";

/** A mode whose code is downloaded only by the pages that use it. */
export interface Mode {
  css: string;
  /** Takes up the session's game as it stands. A record's later moves are its author's. */
  begin(session: Session, isRecord: boolean): { guide?: Guide; view: View };
}
