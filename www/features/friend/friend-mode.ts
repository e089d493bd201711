import { friendsSide } from "../../model/game";
import { opponentOf } from "../../model/line";
import type { Mode } from "../../model/mode";
import { PERSON, type Player } from "../../model/player";
import type { Session } from "../../model/session";

const FRIEND: Player = { kind: "friend" };

/** The game itself says on which side the friend sits. */
export const friendMode = (session: Session): Mode => ({
  isRemote: true,
  /** What the friend has seen, and a game that has ended, can be looked at but not taken back. */
  get human() {
    const { line, game } = session;
    const friend = friendsSide(game);
    const isSettled = line.ply < (game.sent ?? 0) || line.at(line.length).over;
    return !friend || isSettled ? "none" : opponentOf(friend);
  },
  get seats() {
    const isBlack = friendsSide(session.game) === "black";
    return isBlack ? { black: FRIEND, white: PERSON } : { black: PERSON, white: FRIEND };
  },
});
