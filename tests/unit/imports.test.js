import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";

const WWW = join(ROOT, "www");

/** Each may import only from itself and from those before it. */
const FOLDERS = [
  "wasm",
  "platform",
  "engine",
  "records",
  "model",
  "strings",
  "rules",
  "library",
  "board",
  "ui",
  "analysis",
  "features/playouts",
  "features/play",
  "features/ladder",
  "features/view",
  "features/friend",
  "features/puzzles",
  "features/study",
  "features/mistakes",
  "features/explorer",
  "features/lab",
  "element",
  "site",
];

const files = readdirSync(WWW, { recursive: true })
  .filter((file) => /\.(tsx?|css)$/.test(file) && !file.startsWith("wasm"))
  .map((file) => join(WWW, file));

/** Imports of types count too, and so do those that are put off until they are needed. */
function importsOf(file) {
  const found = readFileSync(file, "utf8").matchAll(/(?:from |import[ (])"(\.[^"?]*)/g);
  return [...found].map(([, name]) => {
    const path = join(dirname(file), name);
    return [".ts", ".tsx", `${sep}index.ts`].map((end) => path + end).find(existsSync) ?? path;
  });
}

const imports = new Map(files.map((file) => [file, importsOf(file)]));
const nameOf = (file) => relative(WWW, file);

function circlesIn(graph) {
  const [circles, done] = [[], new Set()];
  function visit(file, way) {
    if (way.includes(file)) circles.push([...way.slice(way.indexOf(file)), file]);
    else if (!done.has(file)) {
      for (const next of graph.get(file) ?? []) visit(next, [...way, file]);
      done.add(file);
    }
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}

test("no file imports itself by way of others", () => {
  expect(circlesIn(new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] })))).toHaveLength(1);
  expect(circlesIn(imports).map((circle) => circle.map(nameOf).join(" > "))).toEqual([]);
});

test("each folder imports only from those before it", () => {
  const rank = (file) => FOLDERS.findIndex((name) => file.startsWith(join(WWW, name) + sep));
  expect(files.filter((file) => rank(file) < 0).map(nameOf)).toEqual([]);
  const upward = [...imports].flatMap(([file, all]) =>
    all.filter((other) => rank(other) > rank(file)).map((other) => [file, other].map(nameOf)),
  );
  expect(upward).toEqual([]);
});

test("the model touches no page", () => {
  const model = files.filter((file) => nameOf(file).startsWith("model"));
  const page = /\b(document|window|navigator|localStorage)\.|from "preact/;
  expect(model.filter((file) => page.test(readFileSync(file, "utf8"))).map(nameOf)).toEqual([]);
});
