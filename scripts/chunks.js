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
 * Left alone, the bundler makes a chunk of every module that two features share, and a page then
 * asks for dozens of tiny files. Each of these takes in all that it imports, bar what one above has.
 */
const CHUNKS = {
  // All that a plain embed needs.
  engine: ["engine/index.ts"],
  element: ["element/index.ts"],
  openings: ["model/opening-name.ts"],
  // Small parts that the element's other modes share, with each other or with the site.
  common: [
    "analysis/evaluator.ts",
    "platform/web-storage.ts",
    "platform/tabs.ts",
    "model/export.ts",
    "play/facts.ts",
    "play/view/move-tree.tsx",
    "records/link.ts",
    "strings/player-name.ts",
    "strings/record-words.ts",
  ],
  library: ["library/index.ts"],
  records: ["records/index.ts", "library/download.ts"],
  puzzle: [
    "puzzles/puzzle.ts",
    "puzzles/puzzle-view.tsx",
    "puzzles/puzzle.css",
    "puzzles/answers.ts",
    "puzzles/move-timer.ts",
  ],
  // What the site's pages share.
  pages: [
    "site/board.ts",
    "site/board-options.ts",
    "site/dialogs/dialog.tsx",
    "site/dialogs/parts.tsx",
    "site/install.ts",
    "site/page-language.ts",
    "site/page-menu.tsx",
    "site/puzzles/saved-progress.ts",
    "site/snippets.ts",
  ],
  site: ["site/best-wins.ts", "site/boards.ts", "site/header.tsx"],
  dialogs: ["site/dialogs/", "site/explorer/"],
};

/** @type {import("vite").Rolldown.CodeSplittingGroup[]} */
export const chunkGroups = Object.entries(CHUNKS).map(([name, paths]) => ({
  name,
  test: (id) => paths.some((path) => id.startsWith(source(path))),
}));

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
