/** The rules without a board or a worker: `import { createRules } from "outflank/rules"`. */

import { checkValue, TEXT } from "../engine/options";
import { Line } from "../model/line";
import { loadRules } from "../model/rules";
import { useNodeIfPresent } from "../platform/node";
import { fault } from "../strings/en/faults";
import { stateOf } from "./state";
import type { GameState, Rules } from "./types";

export type * from "./types";

function state(position = ""): GameState {
  checkValue("position", position, TEXT);
  try {
    return stateOf(Line.read(position));
  } catch (cause) {
    throw new Error(fault(cause), { cause });
  }
}

/** Loads the rules. It rejects if their download fails; calling it again tries again. */
export async function createRules(): Promise<Rules> {
  await useNodeIfPresent();
  await loadRules();
  return { state };
}
