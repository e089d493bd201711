import { recordOf } from "../model/export";
import type { Game } from "../model/game";
import { dealtIn } from "../model/played";
import type { Strings } from "../strings";
import { playerName } from "../strings/player-name";

/** A game as the site shares it. Other programs know no tag for dealt moves, so the names say it too. */
export function sharedRecord(game: Game, t: Strings, format?: string) {
  const dealt = dealtIn(game);
  return recordOf(
    game,
    (_, side) => {
      const name = playerName(game, side, t);
      return dealt ? t.site.fromMove(name, dealt + 1) : name;
    },
    format,
  );
}
