// Builds the crate into its wasm modules, under www/wasm/. With --clippy, lints them instead.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run } from "./run.js";
import { CACHE, TARGET, wasmToolchain } from "./toolchain.js";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** @param {number} megabytes */
const maxMemory = (megabytes) => `--max-memory=${megabytes * 2 ** 20}`;
// An engine runs one module of each kind, and takes at most 256 MB in all.
const PLAYING_MEMORY = maxMemory(192);
const ANALYSIS_MEMORY = maxMemory(64);
const THREAD_EXPORTS = ["__wasm_init_tls", "__tls_size", "__tls_align", "__tls_base"];

// Apart from the native builds, which may come from another Rust.
const TARGET_FOLDER = join(ROOT, "target", "web");
const CARGO_OPTIONS = [
  ...["--lib", "--locked", "--no-default-features", "--profile=wasm", `--target=${TARGET}`],
  `--target-dir=${TARGET_FOLDER}`,
  // Panic messages hold source paths, which should not tell of the machine that built them.
  ...["-Ztrim-paths", '--config=profile.wasm.trim-paths="all"'],
];

/** @typedef {{ name: string, cargo: string[], rustc: string[], link: string[], optimise?: string }} Module */

/** @type {(name: string, feature: string, memory: string) => Module} */
const threaded = (name, feature, memory) => ({
  name,
  // The standard library comes without atomics, so it is rebuilt with them.
  cargo: [`--features=${feature},threads`, "-Zbuild-std=panic_abort,std"],
  rustc: ["-Ctarget-feature=+simd128,+atomics,+bulk-memory"],
  link: [
    "--shared-memory",
    "--import-memory",
    memory,
    ...THREAD_EXPORTS.map((name) => `--export=${name}`),
  ],
});

/** @type {Module[]} */
const MODULES = [
  // No simd128, so that every browser can show a position.
  {
    name: "rules",
    cargo: [],
    rustc: ["-Copt-level=z"],
    link: ["-zstack-size=65536"],
    optimise: "-Oz",
  },
  {
    name: "records",
    cargo: ["--features=records"],
    // "z" saves 8 KB, but reads at a third of the speed.
    rustc: ["-Copt-level=s"],
    link: ["-zstack-size=65536"],
    optimise: "-Oz",
  },
  {
    name: "single",
    cargo: ["--features=engine"],
    rustc: ["-Ctarget-feature=+simd128"],
    link: [PLAYING_MEMORY],
  },
  {
    name: "analysis",
    cargo: ["--features=analysis"],
    rustc: ["-Ctarget-feature=+simd128"],
    link: [ANALYSIS_MEMORY],
  },
  threaded("threads", "engine", PLAYING_MEMORY),
  threaded("analysis_threads", "analysis", ANALYSIS_MEMORY),
];

/** Swaps wasm-bindgen-rayon's helper, which only some bundlers can follow, for ours. */
export const engineAliases = [
  { find: /^.*\/workerHelpers\.js$/, replacement: join(ROOT, "www/engine/worker/pool.ts") },
];

/**
 * @param {Module} module
 * @param {string} subcommand
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} env
 */
function cargo(module, subcommand, args, env) {
  return run("cargo", [subcommand, ...CARGO_OPTIONS, ...module.cargo, ...args], {
    cwd: ROOT,
    env: { ...env, RUSTC_BOOTSTRAP: "1", CARGO_ENCODED_RUSTFLAGS: module.rustc.join("\x1f") },
  });
}

/**
 * @param {Module} module
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 */
async function build(module, folder, env) {
  console.log(`Building the wasm module "${module.name}"...`);
  // Given to this crate alone, they let modules share the builds of its dependencies.
  const link = module.link.map((argument) => `-Clink-arg=${argument}`);
  await cargo(module, "rustc", ["--crate-type=cdylib", "--", ...link], env);
  const compiled = join(TARGET_FOLDER, TARGET, "wasm", "outflank.wasm");
  const bindings = ["--target=web", "--omit-default-module-path", "--out-dir", folder];
  await run("wasm-bindgen", [...bindings, compiled], { env });
  const wasm = join(folder, "outflank_bg.wasm");
  const wasmOpt = join(ROOT, "node_modules/binaryen/bin/wasm-opt");
  await run(process.execPath, [
    wasmOpt,
    module.optimise ?? "-O2",
    "--strip-producers",
    wasm,
    "-o",
    wasm,
  ]);
}

/** A digest of everything that the modules are built from. */
function sourceDigest() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => !file.startsWith("bin"))
    .map((file) => join("src", file));
  const hash = createHash("sha256");
  for (const file of ["Cargo.toml", "Cargo.lock", "scripts/wasm.js", ...sources.sort()]) {
    if (statSync(join(ROOT, file)).isFile())
      hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex").slice(0, 16);
}

/** Brings www/wasm/ up to date. Builds are cached by their sources, and shared between clones. */
export async function buildWasm() {
  const built = join(CACHE, "wasm", sourceDigest());
  if (!existsSync(built)) {
    const env = await wasmToolchain();
    mkdirSync(join(CACHE, "wasm"), { recursive: true });
    const partial = mkdtempSync(`${built}-`);
    try {
      for (const module of MODULES) await build(module, join(partial, module.name), env);
      if (!existsSync(built)) renameSync(partial, built);
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
  }
  cpSync(built, join(ROOT, "www/wasm"), { recursive: true });
}

async function lintWasm() {
  const env = await wasmToolchain();
  for (const module of MODULES) await cargo(module, "clippy", ["--", "-Dwarnings"], env);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await (process.argv.includes("--clippy") ? lintWasm() : buildWasm());
}
