/** Gives every kind of task one shape, so that they can take turns. */

interface Steps {
  /** Works for about `ms`, or less if it needs its messages, and returns whether the task is done. */
  run(ms: number): boolean;
  /** Counts time between two runs against the task. */
  charge?(ms: number): void;
  report(): unknown;
  free(): void;
}

export interface Work {
  steps: Steps;
  /** Frees the steps, and gives the result. */
  conclude(): unknown;
}

/** Work whose result is its last report. */
export function plain(steps: Steps): Work {
  const conclude = () => {
    const result = steps.report();
    steps.free();
    return result;
  };
  return { steps, conclude };
}
