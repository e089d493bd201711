// Arguments of the wrong type are refused before anything is downloaded or started.
import { expect, test } from "vitest";
import { createEngine } from "../../www/engine";
import { Client } from "../../www/engine/client";
import * as options from "../../www/engine/options";

const engine = new Client(1);

const ENTRIES = [
  ["createEngine", options.ENGINE_RULES, {}],
  ["search", options.SEARCH_RULES, {}],
  ["analyse", options.ANALYSE_RULES, {}],
  ["solve", options.SOLVE_RULES, {}],
  ["playouts", options.PLAYOUTS_RULES, { count: 1 }],
  ["explain", options.EXPLAIN_RULES, { playout: 1 }],
];

/** Values that suit no option, and how an error names each. */
const NONSENSE = [
  [null, "null"],
  [Number.NaN, "NaN"],
  [1n, "1n"],
  [Symbol("s"), "Symbol(s)"],
  [[1], "an Array"],
  [new Map(), "a Map"],
  [Promise.resolve(), "a Promise"],
  [new AbortController(), "an AbortController"],
  ["x".repeat(16_385), `"${"x".repeat(40)}…"`],
];
const OBJECTS = [
  [{ position: "f5", ply: 1 }, "an Object"],
  [Object.create(null), "an Object"],
];

test.for(ENTRIES)("%s names what is wrong with its argument", async ([name, rules, needed]) => {
  const call = (given) => (name === "createEngine" ? createEngine(given) : engine[name](given));
  for (const [value, shown] of [...NONSENSE, [4, "4"], ["f5", '"f5"'], [() => {}, "a Function"]]) {
    const message = `${name} takes an object of options, not ${shown}`;
    await expect(call(value)).rejects.toEqual(new TypeError(message));
  }
  for (const [option, { wanted }] of Object.entries(rules)) {
    for (const [value, shown] of [...NONSENSE, ...OBJECTS]) {
      const message = `${option} must be ${wanted}, not ${shown}`;
      await expect(call({ ...needed, [option]: value })).rejects.toEqual(new TypeError(message));
    }
  }
});

test("forget takes a name", () => {
  expect(() => engine.forget(7)).toThrow(
    "player must be a string of at most 16384 characters, not 7",
  );
  expect(() => engine.forget()).toThrow("not undefined");
});

test("an inherited option is checked, and used", () => {
  const check = (inherited) =>
    options.checkOptions("solve", Object.create(inherited), options.SOLVE_RULES);
  expect(() => check({ position: 5 })).toThrow("position must be");
  expect(Object.entries(check({ position: "f5" }))).toEqual([["position", "f5"]]);
});
