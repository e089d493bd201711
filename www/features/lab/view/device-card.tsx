import { Copyable } from "../../../ui/dialogs/parts";
import { devicePlan } from "../experiments/device";
import { duration, t, words } from "../words";
import { Progress, type RunnerProps } from "./experiment-card";
import { useRun } from "./use-run";

/** One button that measures this device, and a sentence to pass on. */
export function DeviceCard({ threads, busy, onBusy }: RunnerProps) {
  const { run, start } = useRun<null>(onBusy);
  const plan = devicePlan(threads);
  const say = words.device;
  const result = run?.ending === words.finished && plan.conclude(run.samples);
  const address = location.origin + location.pathname;
  return (
    <section id="device" class="lab-card device" aria-labelledby="device-title">
      <div>
        <h2 id="device-title">{say.title}</h2>
        <p class="aside">{say.description}</p>
      </div>
      <div class="launch">
        <button
          type="button"
          class="action"
          aria-disabled={busy}
          onClick={() => busy || start(null, plan)}
        >
          {say.measure}
        </button>
        {run && !run.ending ? (
          <Progress run={run} />
        ) : (
          <span class="aside">{busy ? words.waiting : duration(plan.seconds)}</span>
        )}
      </div>
      <p class={result ? "unseen" : "conclusion"} role="status">
        {result || run?.ending}
      </p>
      {result && <Copyable label={say.share} text={`${result}\n${address}`} rows={3} t={t} />}
    </section>
  );
}
