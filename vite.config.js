import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "vite";
import { isolationHeaders } from "./scripts/serve.js";
import { engineAliases } from "./scripts/wasm.js";

const pages = readdirSync(import.meta.dirname).filter((file) => file.endsWith(".html"));
const modules = { outflank: "www/element/index.ts", engine: "www/engine/index.ts" };

/** @param {import("vite").Rolldown.PreRenderedAsset} asset */
function assetFileNames({ originalFileNames: [source = ""] }) {
  // Every wasm module has the same file name, so each is named after its folder.
  const module = source.match(/wasm\/(\w+)\/\w+\.wasm$/)?.[1];
  return `assets/${module ?? "[name]"}-[hash][extname]`;
}

/**
 * Vite wraps each `import()` in a helper that adds links to the page's head, and that webpack warns
 * about. An embedded game must do neither, so here the helper only imports. That means that lazy
 * code cannot bring a style sheet, except as text.
 * @type {import("vite").Plugin}
 */
const plainImports = {
  name: "plain-imports",
  apply: "build",
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => "export const __vitePreload = (load) => load();",
  },
};

export default defineConfig({
  // Assets become `new URL("...", import.meta.url)`, which works under any path, from another
  // origin, and in the bundlers of those who install the package.
  base: "./",
  plugins: [plainImports],
  publicDir: "www/public",
  resolve: { alias: engineAliases },
  server: { headers: isolationHeaders },
  worker: { format: "es" },
  build: {
    target: ["es2022", "chrome111", "firefox114", "safari16.4"],
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    // Only pages preload, so scripts need carry no lists of files.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    rolldownOptions: {
      input: {
        ...Object.fromEntries(pages.map((page) => [basename(page, ".html"), page])),
        ...modules,
      },
      // The two stable names only re-export, so pages import nothing but hashed files.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: ({ name }) => (name in modules ? "[name].js" : "assets/[name]-[hash].js"),
        assetFileNames,
      },
    },
  },
});
