// How the build cuts the code into chunks, and how the lazy ones are loaded.
import { basename, join } from "node:path";
import { normalizePath } from "vite";

/** @param {string} path */
const source = (path) => normalizePath(join(import.meta.dirname, "../www", path));

const IMPORT_CODE = source("platform/lazy-code.ts");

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
  // All that a plain embed needs. The first is also all of it that engine.js and rules.js need.
  engine: [
    "engine/index.ts",
    "model/rules.ts",
    "model/line.ts",
    "element/state.ts",
    "strings/en/faults.ts",
  ],
  element: ["element/index.ts"],
  openings: ["model/opening-name.ts"],
  // Small parts that the element's other modes share, with each other or with the site.
  common: [
    "analysis/evaluator.ts",
    "analysis/findings.ts",
    "analysis/losses.ts",
    "analysis/words.ts",
    "features/study/report.ts",
    "platform/tabs.ts",
    "platform/web-storage.ts",
    "model/export.ts",
    "ui/facts.ts",
    "ui/move-tree.tsx",
    "records/link.ts",
    "strings/player-name.ts",
    "strings/record-words.ts",
  ],
  library: ["library/index.ts"],
  records: ["records/index.ts", "library/download.ts"],
  puzzle: [
    "features/puzzles/puzzle.ts",
    "features/puzzles/puzzle-view.tsx",
    "features/puzzles/puzzle.css",
    "features/puzzles/answers.ts",
    "features/puzzles/move-timer.ts",
  ],
  // What the site's pages share.
  pages: [
    "site/board.ts",
    "site/board-options.ts",
    "ui/dialogs/dialog.tsx",
    "ui/dialogs/parts.tsx",
    "site/install.ts",
    "ui/page-language.ts",
    "site/page-menu.tsx",
    "features/puzzles/trainer/progress.ts",
    "features/ladder/rating.ts",
    "ui/dialogs/snippets.ts",
  ],
  site: ["site/rated-play.ts", "site/boards.ts", "site/header.tsx", "site/board-actions.tsx"],
  dialogs: ["site/dialogs/", "ui/dialogs/", "features/explorer/view/"],
};

/** @type {import("vite").Rolldown.CodeSplittingGroup[]} */
export const chunkGroups = Object.entries(CHUNKS).map(([name, paths]) => ({
  name,
  test: (id) => paths.some((path) => id.startsWith(source(path))),
}));

const DYNAMIC_IMPORT = /\bimport\("(\.[^"]+)"\)/g;

/**
 * Vite would wrap each `import()` in a helper that adds links to the page's head, which an embedded
 * game must not do. So each becomes a mark until the chunks are known, and then an import by way of
 * `importCode`, with the chunks that it needs. Lazy code cannot bring a style sheet, except as text.
 * @type {import("vite").Plugin}
 */
export const lazyCode = {
  name: "lazy-code",
  apply: "build",
  transform: {
    filter: { id: /\.tsx?$/, code: 'import(".' },
    async handler(code, importer) {
      let marked = code;
      for (const [call, path = ""] of code.matchAll(DYNAMIC_IMPORT)) {
        const { id } = (await this.resolve(path, importer)) ?? this.error(`${path} is missing.`);
        const chunk = this.emitFile({ type: "chunk", id, preserveSignature: "strict" });
        marked = marked.replace(call, () => `importCode(LAZY_CHUNK("${chunk}"))`);
      }
      return `import { importCode } from ${JSON.stringify(IMPORT_CODE)};${marked}`;
    },
  },
  renderChunk(code, { fileName }, _, { chunks }) {
    /** @param {string} name */
    const withImports = (name) => reachedFrom(name, (name) => chunks[name]?.imports);
    const loaded = withImports(fileName);
    return code
      .replaceAll("OWN_CHUNK", JSON.stringify(basename(fileName)))
      .replace(/LAZY_CHUNK\("([^"]+)"\)/g, (_, chunk) => {
        const imported = this.getFileName(chunk);
        const needed = [...withImports(imported)].filter((name) => !loaded.has(name));
        const bare = needed.find((name) => !chunks[name]?.exports.length);
        if (bare) this.error(`${bare} exports nothing, so importCode would take it for damaged.`);
        const names = JSON.stringify(needed.map((name) => basename(name)));
        return `() => import("./${basename(imported)}"), ${names}`;
      });
  },
};
