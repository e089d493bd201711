/** Gives every kind of task one shape, so that they can take turns. */
import type * as single from "../../wasm/single/outflank.js";
import type { Task } from "../protocol";

/** What the two builds of the engine have in common. */
export type Wasm = Pick<typeof single, "Engine" | "Playouts" | "explain">;

interface Steps {
  /** Works for about `ms`, and returns whether the task is done. */
  run(ms: number): boolean;
  report(): unknown;
  free(): void;
}

export interface Work {
  steps: Steps;
  /** Frees the steps, and gives the result. */
  conclude(): unknown;
}

function plain(steps: Steps): Work {
  const conclude = () => {
    const result = steps.report();
    steps.free();
    return result;
  };
  return { steps, conclude };
}

/** A task that was done as it began. */
const done = (result?: unknown) => plain({ run: () => true, report: () => result, free() {} });

export function begin(task: Task, wasm: Wasm, engine: single.Engine): Work {
  switch (task.kind) {
    case "search": {
      const steps = engine.search(task.options);
      return { steps, conclude: () => engine.conclude(steps) };
    }
    case "playouts": {
      const { position = "", count, kernel, seed } = task.options;
      return plain(new wasm.Playouts(position, count, kernel, seed));
    }
    case "explain": {
      const { position = "", playout, exploration = Math.SQRT2, seed = 1 } = task.options;
      return done(wasm.explain(position, playout, exploration, seed));
    }
    case "solve":
      return plain(engine.solve(task.position ?? ""));
    case "learn":
      return done(engine.learn(new Uint8Array(task.weights)));
  }
}
