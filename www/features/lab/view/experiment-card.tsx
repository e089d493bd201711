import { useState } from "preact/hooks";
import { conclusionOf, csvOf, pointsOf, samplesARound } from "../experiments/results";
import type { Experiment, Settings } from "../experiments/types";
import { duration, words } from "../words";
import { Chart } from "./chart";
import { DataTable } from "./data-table";
import { Setting } from "./setting";
import { type Run, useRun } from "./use-run";

export interface RunnerProps {
  threads: number;
  /** Whether this experiment or another is running. */
  busy: boolean;
  onBusy(busy: boolean): void;
}

interface Props<Chosen extends Settings> extends RunnerProps {
  experiment: Experiment<Chosen>;
  number: string;
}

export function ExperimentCard<Chosen extends Settings>(props: Props<Chosen>) {
  const { experiment, number, threads, busy, onBusy } = props;
  const { id, fields } = experiment;
  const { title, description } = experiment.words;
  const keys = Object.keys(fields) as (keyof Chosen & string)[];
  const [settings, setSettings] = useState(experiment.defaults);
  const { run, measured, start, cancel } = useRun<Chosen>(onBusy);
  const next = experiment.plan(settings, threads);
  const running = !!run && !run.ending;
  const waiting = busy && !running;

  // A result keeps the settings that it was run with, whatever is chosen afterwards.
  const shown = measured ?? { settings, plan: next, samples: [] };
  const { plan, samples } = shown;
  const points = pointsOf(plan, samples);
  const caption = words.caption(
    keys.map((key) => [fields[key].label, fields[key].name(shown.settings[key])]),
  );
  const csv = csvOf(plan, points, { ...shown.settings, threads });

  return (
    <section id={id} class="lab-card experiment" aria-labelledby={`${id}-title`}>
      <div class="setup">
        <h2 id={`${id}-title`}>
          <span class="numeral">{number}</span> {title}
        </h2>
        <p class="aside">{description}</p>
        <fieldset class="settings" aria-label={words.settings} disabled={running}>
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
          {/* Neither takes the other's place, so a second click or key does nothing. */}
          <button
            type="button"
            class="action"
            aria-disabled={busy}
            onClick={() => busy || start(settings, next)}
          >
            {words.run}
          </button>
          <button type="button" class="plain" aria-disabled={!running} onClick={cancel}>
            {words.cancel}
          </button>
          {running ? (
            <Progress run={run} />
          ) : (
            <span class="aside">{waiting ? words.waiting : duration(next.seconds)}</span>
          )}
        </div>
      </div>
      <div class="result">
        <figure>
          <Chart plan={plan} points={points} />
          {points.length > 0 && (
            <figcaption>{words.paragraph(caption, plan.measure.errorBars)}</figcaption>
          )}
        </figure>
        <p class="conclusion" role="status">
          {run?.ending &&
            words.paragraph(run.ending, run.samples.length > 0 ? conclusionOf(plan, samples) : "")}
        </p>
        {points.length > 0 && (
          <div class="data">
            <a download={`outflank-${id}.csv`} href={`data:text/csv,${encodeURIComponent(csv)}`}>
              {words.exportCsv}
            </a>
            <DataTable title={title} plan={plan} points={points} />
          </div>
        )}
      </div>
    </section>
  );
}

export function Progress({ run: { plan, samples } }: { run: Run<unknown> }) {
  const size = samplesARound(plan);
  const round = Math.min(plan.rounds, Math.floor(samples.length / size) + 1);
  return (
    <label class="aside">
      {samples.length > 0 ? words.round(round, plan.rounds) : words.starting}
      <progress value={samples.length} max={size * plan.rounds} />
    </label>
  );
}
