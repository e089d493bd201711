// The package's entry: importing it defines <outflank-game>.

import { OutflankGame } from "./element";
import type { OutflankEventMap } from "./types";

export type { OutflankProperties } from "./attribute-names";
export type { OutflankProps } from "./jsx";
export type { GameRecord, GameState, Opponent, OutflankEventMap } from "./types";
export { OutflankGame };

declare global {
  interface HTMLElementTagNameMap {
    "outflank-game": OutflankGame;
  }
  interface GlobalEventHandlersEventMap extends OutflankEventMap {}
}

// A server has no registry, and a page may load the script twice.
if (globalThis.customElements && !customElements.get("outflank-game")) {
  customElements.define("outflank-game", OutflankGame);
}
