import { useState } from "preact/hooks";
import { conclusionOf, csvOf, pointsOf, samplesARound } from "../experiments/results";
import type { Experiment, Settings } from "../experiments/types";
import { duration } from "../words";
import { Chart } from "./chart";
import { DataTable } from "./data-table";
import { Setting } from "./setting";
import { type Run, useRun } from "./use-run";

interface Props<Chosen extends Settings> {
  experiment: Experiment<Chosen>;
  number: string;
  threads: number;
  /** Whether this experiment or another is running. */
  busy: boolean;
  onBusy(busy: boolean): void;
}

export function ExperimentCard<Chosen extends Settings>(props: Props<Chosen>) {
  const { experiment, number, threads, busy, onBusy } = props;
  const { id, fields } = experiment;
  const keys = Object.keys(fields) as (keyof Chosen & string)[];
  const [settings, setSettings] = useState(experiment.defaults);
  const { run, start, cancel } = useRun<Chosen>(onBusy);
  const next = experiment.plan(settings, threads);
  const running = !!run && !run.ending;
  const waiting = busy && !running;

  // A result keeps the settings that it was run with, whatever is chosen afterwards.
  const shown = run ?? { settings, plan: next, samples: [] };
  const { plan, samples } = shown;
  const points = pointsOf(plan, samples);
  const caption = keys.map(
    (key) => `${fields[key].label}: ${fields[key].name(shown.settings[key])}`,
  );
  const csv = csvOf(plan, points, { ...shown.settings, threads });

  return (
    <section id={id} class="lab-card experiment" aria-labelledby={`${id}-title`}>
      <div class="setup">
        <h2 id={`${id}-title`}>
          <span class="numeral">{number}</span> {experiment.title}
        </h2>
        <p class="aside">{experiment.description}</p>
        <fieldset class="settings" aria-label="Settings" disabled={running}>
          {keys.map((key) => (
            <Setting<Chosen[typeof key]>
              key={key}
              field={fields[key]}
              value={settings[key]}
              onChoose={(value) => setSettings({ ...settings, [key]: value })}
            />
          ))}
        </fieldset>
        <div class="launch">
          <button
            type="button"
            class={running ? "plain" : "action"}
            disabled={waiting}
            onClick={() => (running ? cancel() : start(settings, next))}
          >
            {running ? "Cancel" : "Run"}
          </button>
          {running ? (
            <Progress run={run} />
          ) : (
            <span class="aside">
              {waiting ? "Another experiment is running." : `About ${duration(next.seconds)}`}
            </span>
          )}
        </div>
      </div>
      <div class="result">
        <figure>
          <Chart plan={plan} points={points} />
          {points.length > 0 && (
            <figcaption>
              {caption.join(" · ")}. {plan.measure.errorBars}
            </figcaption>
          )}
        </figure>
        <p class="conclusion" role="status">
          {run?.ending && `${run.ending} ${samples.length > 0 ? conclusionOf(plan, samples) : ""}`}
        </p>
        {points.length > 0 && (
          <div class="data">
            <a download={`outflank-${id}.csv`} href={`data:text/csv,${encodeURIComponent(csv)}`}>
              Export CSV
            </a>
            <DataTable title={experiment.title} plan={plan} points={points} />
          </div>
        )}
      </div>
    </section>
  );
}

function Progress({ run: { plan, samples } }: { run: Run<unknown> }) {
  const size = samplesARound(plan);
  const round = Math.min(plan.rounds, Math.floor(samples.length / size) + 1);
  return (
    <label class="aside">
      {samples.length > 0 ? `Round ${round} of ${plan.rounds}` : "Starting…"}
      <progress value={samples.length} max={size * plan.rounds} />
    </label>
  );
}
