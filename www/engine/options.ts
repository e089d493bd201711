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

const upTo = (most: number, least = 1) =>
  number(
    `a whole number from ${least} to ${most}`,
    (n) => Number.isInteger(n) && n >= least && n <= most,
  );

const oneOf = (...values: (string | number)[]): Rule => ({
  holds: (value) => values.some((allowed) => allowed === value),
  wanted: values.map((allowed) => JSON.stringify(allowed)).join(" or "),
});

// Not instanceof, which would refuse a value from another frame.
const kindOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1);

const signal: Rule = {
  holds: (value) => kindOf(value) === "AbortSignal",
  wanted: "an AbortSignal",
};

/** Text is copied into the engine's memory before the engine can refuse it. */
export const TEXT: Rule = {
  holds: (value) => typeof value === "string" && value.length <= 16_384,
  wanted: "a string of at most 16384 characters",
};

const position = TEXT;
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
  player: TEXT,
  kernel,
  playoutsPerLeaf: upTo(128),
  exploration,
  samples: upTo(128, 0),
};

export const ANALYSE_RULES: Rules<AnalyseOptions> = {
  position,
  ms,
  depth: upTo(64),
  nodes: upTo(1e15),
  moves: oneOf(1, "all"),
  book: ofType("boolean"),
  seed,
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
  owners: ofType("boolean"),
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

function describe(value: unknown): string {
  if (typeof value === "string") return `"${value.slice(0, 40)}${value.length > 40 ? "…" : ""}"`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object(value) !== value) return String(value);
  const kind = kindOf(value);
  return `${/^[AEIOU]/.test(kind) ? "an" : "a"} ${kind}`;
}

export function checkValue(name: string, value: unknown, rule: Rule): void {
  if (!rule.holds(value)) {
    throw new TypeError(`${name} must be ${rule.wanted}, not ${describe(value)}`);
  }
}

/** Returns a plain copy, so that what is used is what was checked, even if it was inherited. */
export function checkOptions<Options extends object>(
  method: string,
  options: Options,
  rules: Rules<Options>,
): Options {
  if (kindOf(options) !== "Object") {
    throw new TypeError(`${method} takes an object of options, not ${describe(options)}`);
  }
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(rules, name));
  if (unknown !== undefined) {
    const known = Object.keys(rules).join(", ");
    throw new TypeError(`${method} has no option "${unknown}"; its options are ${known}`);
  }
  const checked = {} as Options;
  for (const name in rules) {
    const value = options[name];
    if (value === undefined && !rules[name].required) continue;
    checkValue(name, value, rules[name]);
    checked[name] = value;
  }
  return checked;
}
