import type { Estimate } from "../statistics";
import type { Bench } from "./bench";

/** What a chart's height stands for, and how the samples at a point become one figure. */
export interface Measure {
  name: string;
  /** What the ends of an error bar are called, and what `tally` counts. */
  headings: string[];
  errorBars: string;
  estimate(values: number[]): Estimate;
  tally(values: number[]): number;
  format(value: number): string;
  /** The lines across the chart, from zero up to at least `highest`. */
  ticks(highest: number): number[];
  /** A level worth a line of its own. */
  par?: number;
}

/** A place along a chart's foot. */
export type Column = string | number;

/** One timing, or the score of one pair of games. */
export interface Sample {
  /** Absent in a chart of one series. */
  series?: number;
  column: Column;
  value: number;
}

/** An experiment with its settings chosen. A round takes one sample at every point. */
export interface Plan {
  measure: Measure;
  axis: { name: string; columns: Column[]; scale: "bars" | "steps" | "linear" };
  series?: { name: string; values: number[] };
  rounds: number;
  /** A rough guess at how long it takes. */
  seconds: number;
  run(bench: Bench): AsyncIterable<Sample>;
  /** What the samples mean. There are enough rounds of them to say something. */
  conclude(samples: Sample[]): string;
}

export interface Field<Value> {
  label: string;
  values: readonly Value[];
  name(value: Value): string;
}

export type Settings = Record<string, string | number>;

export interface Experiment<Chosen extends Settings> {
  /** Its anchor on the page, and the name of its CSV file. */
  id: string;
  /** `name` is a short one, for a link. */
  words: { name: string; title: string; description: string };
  fields: { [Key in keyof Chosen]: Field<Chosen[Key]> };
  defaults: Chosen;
  plan(settings: Chosen, threads: number): Plan;
}
