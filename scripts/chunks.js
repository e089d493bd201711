// How the build cuts the code into chunks, and how the lazy ones are loaded.
import { basename, join } from "node:path";
import { normalizePath } from "vite";

/** @param {string} path */
const source = (path) => normalizePath(join(import.meta.dirname, "../www", path));

const IMPORT_CODE = source("engine/lazy-code.ts");

/**
 * All that `imports` leads to from `start`, which comes first.
 * @param {string} start
 * @param {(name: string) => readonly string[] | undefined} imports
 */
function reachedFrom(start, imports) {
  const reached = new Set([start]);
  for (const name of reached) for (const next of imports(name) ?? []) reached.add(next);
  return reached;
}

/**
 * Each takes in all that it imports, so an embed needs two chunks, which compress better than many.
 * @type {import("vite").Rolldown.CodeSplittingGroup[]}
 */
export const embedChunks = [
  { name: "engine", test: (id) => id === source("engine/index.ts") },
  { name: "element", test: (id) => id === source("element/index.ts") },
];

/** An import, if it is of another chunk, and then the mark that Vite leaves for a list of files. */
const WRAPPED_IMPORT = /(import\("\.\/([^"]+)"\).*?)?__VITE_PRELOAD__\w*, import\.meta\.url/gs;

/**
 * Vite wraps each `import()` in a helper that adds links to the page's head, which an embedded game
 * must not do. This puts `importCode` in its place, and tells it which chunks each import needs.
 * So lazy code cannot bring a style sheet, except as text.
 * @type {import("vite").Plugin}
 */
export const lazyCode = {
  name: "lazy-code",
  apply: "build",
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => `export { importCode as __vitePreload } from ${JSON.stringify(IMPORT_CODE)};`,
  },
  renderChunk(code, { fileName }, _, { chunks }) {
    /** @param {string} name */
    const withImports = (name) => reachedFrom(name, (name) => chunks[name]?.imports);
    const loaded = withImports(fileName);
    const filled = code
      .replaceAll("OWN_CHUNK", JSON.stringify(basename(fileName)))
      .replace(WRAPPED_IMPORT, (_, call, imported) => {
        if (!call) return "[]";
        const needed = [...withImports(`assets/${imported}`)].filter((name) => !loaded.has(name));
        const bare = needed.find((name) => !chunks[name]?.exports.length);
        if (bare) this.error(`${bare} exports nothing, so importCode would take it for damaged.`);
        return call + JSON.stringify(needed.map((name) => basename(name)));
      });
    if (filled.includes("__VITE_PRELOAD__")) this.error(`An import in ${fileName} was not found.`);
    return filled;
  },
};
