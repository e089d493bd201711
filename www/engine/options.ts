/** Refuses nonsense options by name, before they reach a worker. */
import type {
  AnalyseOptions,
  EngineOptions,
  ExplainOptions,
  PlayoutsOptions,
  SearchOptions,
  SolveOptions,
} from "./types";

interface Rule {
  holds(value: unknown): boolean;
  /** Completes "... must be". */
  wanted: string;
  required?: boolean;
}

export type Rules<Options> = Record<keyof Options, Rule>;

const ofType = (type: string): Rule => ({
  holds: (value) => typeof value === type,
  wanted: `a ${type}`,
});

const number = (wanted: string, holds: (value: number) => boolean): Rule => ({
  holds: (value) => typeof value === "number" && holds(value),
  wanted,
});

const upTo = (most: number) =>
  number(`a whole number from 1 to ${most}`, (n) => Number.isInteger(n) && n >= 1 && n <= most);

const oneOf = (...values: (string | number)[]): Rule => ({
  holds: (value) => values.some((allowed) => allowed === value),
  wanted: values.map((allowed) => JSON.stringify(allowed)).join(" or "),
});

// Not instanceof, which would refuse a signal from another frame.
const signal: Rule = {
  holds: (value) => Object.prototype.toString.call(value) === "[object AbortSignal]",
  wanted: "an AbortSignal",
};

const position = ofType("string");
const playouts = upTo(1e9);
const ms = number("a number above 0", (ms) => ms > 0 && ms < Infinity);
const style = oneOf("guided", "classic");
const kernel = oneOf("scalar", "paired", "batch");
const exploration = number("a number from 0 to 100", (c) => c >= 0 && c <= 100);
const seed = number("a whole number", Number.isSafeInteger);

export const ENGINE_RULES: Rules<EngineOptions> = {
  threads: number("a whole number from 1 up", (n) => Number.isInteger(n) && n >= 1),
  onRestart: ofType("function"),
};

export const SEARCH_RULES: Rules<SearchOptions> = {
  position,
  playouts,
  ms,
  style,
  seed,
  signal,
  finish: signal,
  onProgress: ofType("function"),
  player: ofType("string"),
  kernel,
  playoutsPerLeaf: upTo(128),
  exploration,
};

export const ANALYSE_RULES: Rules<AnalyseOptions> = {
  position,
  ms,
  depth: upTo(64),
  moves: oneOf(1, "all"),
  book: ofType("boolean"),
  signal,
  finish: signal,
  onProgress: ofType("function"),
};

export const PLAYOUTS_RULES: Rules<PlayoutsOptions> = {
  position,
  count: { ...playouts, required: true },
  kernel,
  seed,
  style,
  signal,
};

export const SOLVE_RULES: Rules<SolveOptions> = { position, signal };

export const EXPLAIN_RULES: Rules<ExplainOptions> = {
  position,
  playout: { ...upTo(1000), required: true },
  seed,
  exploration,
  signal,
};

export function checkOptions(method: string, options: unknown, rules: Record<string, Rule>): void {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(`${method} takes an object of options`);
  }
  const given = new Map<string, unknown>(Object.entries(options));
  for (const name of given.keys()) {
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules).join(", ");
      throw new TypeError(`${method} has no option "${name}"; its options are ${known}`);
    }
  }
  for (const [name, rule] of Object.entries(rules)) {
    const value = given.get(name);
    if ((value !== undefined || rule.required) && !rule.holds(value)) {
      const shown = typeof value === "string" ? `"${value.slice(0, 40)}"` : String(value);
      throw new TypeError(`${name} must be ${rule.wanted}, not ${shown}`);
    }
  }
}
