// From samples to what the visitor reads: points, a conclusion and a CSV file.

import type { Estimate } from "../statistics";
import { words } from "../words";
import { valuesAt } from "./measures";
import type { Column, Plan, Sample, Settings } from "./types";

/** Fewer rounds than this give no idea of the noise. */
const LEAST_ROUNDS = 3;

export interface Point extends Estimate {
  series?: number;
  column: Column;
  tally: number;
}

export const seriesOf = (plan: Plan) => plan.series?.values ?? [undefined];

export const samplesARound = (plan: Plan) => plan.axis.columns.length * seriesOf(plan).length;

export function pointsOf(plan: Plan, samples: Sample[]): Point[] {
  const { axis, measure } = plan;
  return seriesOf(plan).flatMap((series) =>
    axis.columns.flatMap((column) => {
      const values = valuesAt(samples, column, series);
      if (values.length === 0) return [];
      return { series, column, ...measure.estimate(values), tally: measure.tally(values) };
    }),
  );
}

export function conclusionOf(plan: Plan, samples: Sample[]): string {
  if (samples.length >= LEAST_ROUNDS * samplesARound(plan)) return plan.conclude(samples);
  return words.tooLittle;
}

export const headingsOf = ({ series, axis, measure }: Plan) => [
  ...(series ? [series.name] : []),
  axis.name,
  measure.name,
  ...measure.headings,
];

export const placeOf = ({ series, column }: Point) => (series ? [series, column] : [column]);

/** Every row repeats the settings, so that files from several runs can be joined. */
export function csvOf(plan: Plan, points: Point[], settings: Settings): string {
  const rows = points.map((point) => [
    ...placeOf(point),
    ...[point.value, point.low, point.high].map((figure) => Number(figure.toPrecision(6))),
    point.tally,
    ...Object.values(settings),
  ]);
  // No cell needs quoting: each is a number, or a name of ours without commas.
  const headings = [...headingsOf(plan), ...Object.keys(settings)];
  const text = [headings, ...rows].map((row) => `${row.join(",")}\r\n`).join("");
  // Without a byte order mark, Excel takes Japanese for another encoding.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
