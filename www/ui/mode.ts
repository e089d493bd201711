import type { Game } from "../model/game";
import type { Mode } from "../model/mode";
import type { Session } from "../model/session";
import type { View } from "./props";

/** A mode under way on a board, and how it is drawn. */
export interface Begun {
  mode: Mode;
  view: View;
  /** Besides the styles that every board has. It may follow a signal. */
  css?: string;
}

/** Takes up a session's game as it stands. With a `record`, its later moves are an author's. */
export type Begin = (session: Session, record?: { viewer: Begun; game: Game }) => Begun;
