import { useRef, useState } from "preact/hooks";
import { loadRules } from "../../../model/rules";
import { Bench } from "../experiments/bench";
import type { Plan, Sample } from "../experiments/types";
import { t, words } from "../words";

export interface Run<Chosen> {
  settings: Chosen;
  plan: Plan;
  samples: Sample[];
  /** Absent while it runs. */
  ending?: string;
}

/** An experiment's latest run. However it ends, its samples stay and its engines go. */
export function useRun<Chosen>(onBusy: (busy: boolean) => void) {
  const [run, setRun] = useState<Run<Chosen>>();
  // A run that ends with nothing measured leaves the last one's results in place.
  const [measured, setMeasured] = useState<Run<Chosen>>();
  const latest = useRef<AbortController>(null);

  async function start(settings: Chosen, plan: Plan) {
    const controller = new AbortController();
    const { signal } = controller;
    let samples: Sample[] = [];
    latest.current = controller;
    signal.addEventListener("abort", () => {
      const { reason } = signal;
      const ending =
        typeof reason === "string" ? reason : words.paragraph(words.failed, t.fault(reason));
      setRun({ settings, plan, samples, ending });
      onBusy(false);
    });
    setRun({ settings, plan, samples });
    onBusy(true);
    try {
      await loadRules();
      for await (const sample of plan.run(new Bench(controller))) {
        signal.throwIfAborted();
        samples = [...samples, sample];
        setRun({ settings, plan, samples });
        setMeasured({ settings, plan, samples });
      }
      controller.abort(words.finished);
    } catch (error) {
      controller.abort(error);
    }
  }

  return { run, measured, start, cancel: () => latest.current?.abort(words.cancelled) };
}
