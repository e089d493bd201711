import { nameOf, type Tint } from "../../board/scene";
import type { PlayoutsResult } from "../../engine";
import { EngineTask } from "../../model/engine-task";
import type { Session } from "../../model/session";
import { sharesIn } from "../../model/shares";
import { reactive, type Stop, together, watch } from "../../platform/signals";
import type { Strings } from "../../strings";
import { playoutWords } from "./words";

/** A share is then right to about a point. With one seed, a position always has the same forecast. */
const PLAYOUTS = { count: 10_000, style: "guided", owners: true, seed: 1 } as const;

/** Who ends up holding each square, by playouts from the position on the board. */
export class Forecast {
  /** It stays for the few milliseconds that the next position's takes, so that nothing flickers. */
  private result: PlayoutsResult | null = null;
  readonly #work: EngineTask;
  readonly #position: () => string | false;

  constructor(session: Session, isAllowed = () => true) {
    this.#position = () => {
      const { current } = session.line;
      const isWanted = session.settings.showForecast && !session.isUnseen && isAllowed();
      return isWanted && !!current.toMove && current.position;
    };
    this.#work = new EngineTask(session, this.#position, async (position, engine, signal) => {
      const result = await engine.playouts({ ...PLAYOUTS, position, signal });
      if (!signal.aborted) this.result = result;
    });
    reactive(this);
  }

  activate(): Stop {
    return together(
      this.#work.activate(),
      watch(
        () => !this.#position() || !!this.#work.failure,
        () => {
          this.result = null;
        },
      ),
    );
  }

  tints(t: Strings): Tint[] {
    const { result } = this;
    if (!result?.owners) return [];
    const shares = { black: sharesIn(result, "black"), white: sharesIn(result, "white") };
    return result.owners.map((lead, index) => {
      const side = lead < 0 ? "white" : "black";
      const certainty = Math.abs(lead) / PLAYOUTS.count;
      const spoken = playoutWords(t).owner(side, shares[side][index] ?? 0);
      // Until late in a game, most leads would be too faint to see.
      return { square: nameOf(index), side, strength: certainty ** 0.6, spoken };
    });
  }

  /** Empty while there is no forecast. */
  sentence(t: Strings): string {
    const { result } = this;
    const { count } = PLAYOUTS;
    if (this.#work.failure) return t.fault(this.#work.failure);
    if (!result) return "";
    return playoutWords(t).forecast(count, result.black / count, result.white / count);
  }
}
