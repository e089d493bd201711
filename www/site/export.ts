import { recordOf } from "../model/export";
import type { Game } from "../model/game";
import type { Strings } from "../strings";
import { playerName } from "../strings/player-name";

/** A game as the site shares it. */
export const sharedRecord = (game: Game, t: Strings) =>
  recordOf(game, (_, side) => playerName(game, side, t));
