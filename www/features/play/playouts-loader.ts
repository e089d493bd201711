import type { Session } from "../../model/session";
import { reactive, type Stop, together, watch } from "../../platform/signals";
import type { begin } from "../playouts/playouts";

/** Downloads the code that shows playouts, once a board's settings ask for its search or a forecast. */
export class PlayoutsLoader {
  playouts: ReturnType<typeof begin> | undefined;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    reactive(this);
  }

  activate(): Stop {
    const session = this.#session;
    return together(
      // After a failure, any change of the settings tries again.
      watch(
        () => !this.playouts && session.running && session.settings,
        (settings) => {
          if (!settings || !(settings.showSearch || settings.showForecast)) return;
          import("../playouts/playouts").then(
            (code) => (this.playouts ??= code.begin(session)),
            () => session.notify({ news: "featureFailed" }),
          );
        },
      ),
      watch(
        () => this.playouts,
        (playouts) => playouts?.activate(),
      ),
    );
  }
}
