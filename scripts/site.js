// Builds dist/, which is both the static site and the npm package.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "vite";
import { hostConfigs, siteHeaders } from "./hosts.js";
import { elementManifest } from "./manifest.js";
import { ROOT, runTool } from "./setup.js";
import { reportSizes } from "./sizes.js";
import { buildWasm } from "./wasm.js";

const DIST = join(ROOT, "dist");

/** @param {string | Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest("base64");

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) =>
    path.replaceAll(sep, "/"),
  );

/**
 * Writes a page's digest into it, and returns that. It goes last, so that a page that is cut off
 * lacks it, and in a tag, since hosts that minify drop comments.
 * @param {string} file
 */
function stamp(file) {
  const page = readFileSync(file, "utf8").replace(/<template data-stamp=.*?<\/template>/, "");
  const mark = createHash("sha256").update(page).digest("hex");
  const tag = `<template data-stamp="${mark}"></template>`;
  writeFileSync(file, page.replace(/<\/body>|$/, `${tag}$&`));
  return mark;
}

/**
 * Writes a service worker that holds the files now in `folder` that pages need offline.
 * @param {string} folder
 */
export async function buildServiceWorker(folder) {
  // Few visitors ever need the encoding module, so it is left until one does.
  const isNeeded = /^assets\/(?!encoding-.*\.wasm)|\.(html|svg|webmanifest)$/;
  const paths = filesIn(folder).filter((path) => isNeeded.test(path));
  /** @param {string} file */
  const check = (file) =>
    file.endsWith(".html") ? stamp(file) : `sha256-${digest(readFileSync(file))}`;
  const files = Object.fromEntries(paths.sort().map((path) => [path, check(join(folder, path))]));
  const entry = join(ROOT, "www/site/service-worker/index.ts");
  const version = digest(JSON.stringify([files, siteHeaders, readFileSync(entry, "utf8")]));
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { SITE: { version, files, headers: siteHeaders } },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: { entry, formats: ["iife"], name: "worker", fileName: () => "service-worker.js" },
    },
  });
}

/** Node's way of resolving types needs each import to name a file, so they are spelled out. */
async function buildTypes() {
  await runTool("typescript/bin/tsc", ["--project", "tsconfig.types.json"]);
  for (const path of filesIn(DIST).filter((path) => path.endsWith(".d.ts"))) {
    const file = join(DIST, path);
    const spelled = readFileSync(file, "utf8").replace(
      /(?<=from ")\.[^"]*(?<!\.js)(?=")/g,
      (module) =>
        existsSync(join(file, "..", `${module}.d.ts`)) ? `${module}.js` : `${module}/index.js`,
    );
    writeFileSync(file, spelled);
  }
}

export async function buildSite() {
  await buildWasm();
  console.log("Bundling the site...");
  const bundle = await build({ root: ROOT, logLevel: "warn" });
  await buildServiceWorker(DIST);
  await buildTypes();
  const extras = {
    ...hostConfigs,
    "custom-elements.json": JSON.stringify(elementManifest(), null, 2),
  };
  for (const [name, text] of Object.entries(extras)) writeFileSync(join(DIST, name), text);
  reportSizes(/** @type {import("vite").Rolldown.RolldownOutput} */ (bundle).output);
}
