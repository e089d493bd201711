import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { defineConfig } from "vite";
import { engineAliases } from "./scripts/wasm.js";

const pages = readdirSync(import.meta.dirname).filter((file) => file.endsWith(".html"));
const modules = { outflank: "www/element/index.ts", engine: "www/engine/index.ts" };

export default defineConfig({
  base: "./",
  publicDir: "www/public",
  resolve: { alias: { ...engineAliases } },
  worker: { format: "es" },
  build: {
    target: ["es2022", "safari16.4"],
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: {
        ...Object.fromEntries(pages.map((page) => [basename(page, ".html"), page])),
        ...modules,
      },
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: ({ name }) => (name in modules ? "[name].js" : "assets/[name]-[hash].js"),
      },
    },
  },
});
