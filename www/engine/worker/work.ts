/** Gives every kind of task one shape, so that they can take turns. */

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

/** Work whose result is its last report. */
export function plain(steps: Steps): Work {
  const conclude = () => {
    const result = steps.report();
    steps.free();
    return result;
  };
  return { steps, conclude };
}
