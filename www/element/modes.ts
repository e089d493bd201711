// The modes that are downloaded only when a page asks for them.

import type { Session } from "../model/session";
import type { Mode } from "../play/mode";
import { GameView } from "../play/view/game-view";
import type { LoadedRecord } from "./record";
import { styleShadow } from "./shadow";

const SOURCES = new Map([
  ["puzzle", () => import("../puzzles/puzzle-mode")],
  ["study", () => import("../study/study-mode")],
  ["diagram", () => import("../play/diagram/diagram-mode")],
]);
const loaded = new Map<string, Mode>();

const isLazy = (name: string) => SOURCES.has(name);
export const modeIsLoaded = (name: string) => loaded.has(name) || !isLazy(name);

export async function loadMode(name: string) {
  const source = await SOURCES.get(name)?.();
  if (source) loaded.set(name, source.mode);
}

/** Keeps a board's guide, view and styles in step with its mode. */
export class ModeSwitch {
  #begun: (ReturnType<Mode["begin"]> & { name: string }) | null = null;

  constructor(
    private readonly session: Session,
    private readonly root: ShadowRoot,
  ) {}

  /** Nothing, while a mode has yet to begin. */
  get view() {
    return this.#begun?.view ?? (isLazy(this.session.settings.mode) ? undefined : GameView);
  }

  /** Ends the mode under way, unless it is the one named. */
  endUnless(name: string | null) {
    if (this.#begun?.name === name) return;
    this.#begun = null;
    this.session.lead(null);
  }

  begin(record?: LoadedRecord) {
    const name = this.session.settings.mode;
    const mode = name === "view" ? record?.viewer : loaded.get(name);
    if (!mode || this.#begun || !this.session.cursor) return;
    styleShadow(this.root, mode.css);
    this.#begun = { name, ...mode.begin(this.session, !!record) };
    const { guide } = this.#begun;
    if (guide) this.session.lead(guide);
    else this.session.update();
  }
}
