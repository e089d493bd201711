import { reactive, type Stop, watch } from "../platform/signals";
import type { Side } from "./line";
import type { Session } from "./session";

const TICK_MS = 200;

/** Runs a game's clock during a person's turn, for as long as the board can be seen. */
export class Clock {
  /** The turn that is being timed. The game is told only when that ends, as it is then saved. */
  private turn: { side: Side; left: number } | null = null;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    reactive(this);
  }

  /** In milliseconds. Nothing, if the game has no clock. */
  left(side: Side): number | undefined {
    return this.turn?.side === side ? this.turn.left : this.#session.game.clock?.[side];
  }

  activate(): Stop {
    const session = this.#session;
    return watch(
      () => {
        const { game, line, running, isUnseen } = session;
        const runs = game.clock && running && !isUnseen && session.humansTurn && session.isUnderWay;
        return runs && `${game.id} ${line.position}`;
      },
      (turn) => (turn ? this.#time() : undefined),
    );
  }

  #time(): Stop | undefined {
    const session = this.#session;
    const { cursor, game, line } = session;
    const [{ clock }, side] = [game, line.current.toMove];
    if (!cursor || !clock || !side) return undefined;
    const end = performance.now() + clock[side];
    const left = () => Math.max(0, Math.round(end - performance.now()));
    const timer = setInterval(() => {
      this.turn = { side, left: left() };
      if (this.turn.left === 0) session.concede(side, "time");
    }, TICK_MS);
    return () => {
      clearInterval(timer);
      this.turn = null;
      const { ref } = cursor;
      // A clock that has come from another tab meanwhile has counted this time already.
      if (ref.current.clock !== clock) return;
      ref.current = { ...ref.current, clock: { ...clock, [side]: left() } };
    };
  }
}
