import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "vite";
import { chunkGroups, lazyCode } from "./scripts/chunks.js";
import { isolationHeaders } from "./scripts/serve.js";
import { engineAliases } from "./scripts/wasm.js";

const pages = readdirSync(import.meta.dirname).filter((file) => file.endsWith(".html"));
const modules = {
  outflank: "www/element/index.ts",
  engine: "www/engine/entry.ts",
  rules: "www/rules/index.ts",
};

/** @param {import("vite").Rolldown.PreRenderedAsset} asset */
function assetFileNames({ originalFileNames: [source = ""] }) {
  // Every wasm module has the same file name, so each is named after its folder.
  const module = source.match(/wasm\/(\w+)\/\w+\.wasm$/)?.[1];
  return `assets/${module ?? "[name]"}-[hash][extname]`;
}

export default defineConfig({
  // Assets become `new URL("...", import.meta.url)`, which works under any path, from another
  // origin, and in the bundlers of those who install the package.
  base: "./",
  plugins: [lazyCode],
  publicDir: "www/public",
  resolve: { alias: engineAliases },
  server: { headers: isolationHeaders },
  // A frame with sandbox="allow-scripts" can start a classic worker from a blob, but not a module.
  worker: { format: "iife", rolldownOptions: { output: { strict: true } } },
  build: {
    // The BROWSERS of www/platform/failure.ts.
    target: ["es2022", "chrome111", "firefox121", "safari16.4"],
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: {
        ...Object.fromEntries(pages.map((page) => [basename(page, ".html"), page])),
        ...modules,
      },
      // No chunk imports a stable name, so pages import nothing but hashed files.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: ({ name }) => (name in modules ? "[name].js" : "assets/[name]-[hash].js"),
        assetFileNames,
        // www/platform/node.ts has one that tells the bundlers of users to leave an import alone.
        comments: { annotation: true },
        codeSplitting: { groups: chunkGroups },
      },
    },
  },
});
