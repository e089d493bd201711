// What the `mode` attribute chooses among. No code outside this table knows a mode by its name.

import { beginPlay } from "../features/play/play-mode";
import { beginView } from "../features/view/view-mode";
import type { Settings } from "../model/settings";
import { ROWS, type Rows } from "../ui/controls";
import type { Begin } from "../ui/mode";

type Name = Settings["mode"];

interface Kind {
  /** Its controls. A mode that has none is a square. */
  rows?: Rows;
  /** Those that go when the page's own player takes the engine's place. */
  ofEngine?: string[];
  /** Whether a storage key keeps the game. What a reader cannot change, its author must be able to correct. */
  isKept(isRecord: boolean): boolean;
  /** A reader can choose between the author's game and their own versions of it. */
  hasVersions?: boolean;
  /** It begins at a record's start, and on the record as its author wrote it. */
  startsAfresh?: boolean;
  /** Its code, if that is downloaded only by the pages that use it. */
  load?(): Promise<{ begin: Begin }>;
}

export const KINDS: Record<Name, Kind> = {
  play: { rows: ROWS.play, ofEngine: ["slider", "easier", "harder"], isKept: () => true },
  view: { rows: ROWS.view, isKept: (isRecord) => !isRecord },
  study: {
    rows: ROWS.study,
    hasVersions: true,
    isKept: () => true,
    load: () => import("../features/study/study-mode"),
  },
  diagram: { isKept: () => false, load: () => import("../features/view/diagram-mode") },
  puzzle: {
    rows: ROWS.puzzle,
    isKept: () => false,
    startsAfresh: true,
    load: () => import("../features/puzzles/puzzle-mode"),
  },
};

let loaded: Partial<Record<Name, Begin>> = { play: beginPlay, view: beginView };

export const loadedModes = () => loaded;

export async function loadMode(name: Name) {
  const code = await KINDS[name].load?.();
  if (code && !loaded[name]) loaded = { ...loaded, [name]: code.begin };
}
