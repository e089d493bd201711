// Builds the crate into its wasm modules, under www/wasm/. With --clippy, lints them instead, and
// with --digest prints the key under which they are cached.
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
import { ROOT, runTool } from "./setup.js";
import { CACHE, TARGET, withWasmRust } from "./toolchain.js";

/** @param {number} megabytes */
const maxMemory = (megabytes) => `--max-memory=${megabytes * 2 ** 20}`;
// An engine runs one module of each kind, and takes at most 256 MB in all.
const SHARED_MEMORY = maxMemory(192);
// This leaves a megabyte for each playout worker, which has an instance of its own.
const UNSHARED_MEMORY = maxMemory(176);
const ANALYSIS_MEMORY = maxMemory(64);
const THREAD_EXPORTS = ["__wasm_init_tls", "__tls_size", "__tls_align", "__tls_base"];

// Apart from the native builds, which may come from another Rust.
const TARGET_FOLDER = join(ROOT, "target", "web");
const COMPILED = "outflank.wasm";
const CARGO_OPTIONS = [
  ...["--lib", "--locked", "--no-default-features", "--profile=wasm", `--target=${TARGET}`],
  `--target-dir=${TARGET_FOLDER}`,
  // Panic messages hold source paths, which should not tell of the machine that built them.
  ...["-Ztrim-paths", '--config=profile.wasm.trim-paths="all"'],
];

const SIMD = "-Ctarget-feature=+simd128";
/** Left to itself, the compiler packs one board's bitboards into vectors, which makes a move slower. */
const NO_PACKING = "-Cno-vectorize-slp";
/** Every embed downloads the engine. These take 4 KB off it, and its hot code is inlined by hand. */
const COMPACT = ["-Cno-vectorize-loops", "-Cllvm-args=-inline-threshold=75"];
/** Functions with like names are alike, and gzip gains when they are neighbours. */
const ORDERED = ["-O2", "--reorder-functions-by-name"];

/**
 * `rustc` and `link` go to this crate alone, so that modules share the builds of its dependencies.
 * `everywhere` goes to those too, as `wide` chooses its instructions when it is compiled.
 * @typedef {{ name: string, cargo: string[], everywhere?: string, rustc: string[], link: string[], optimise?: string[] }} Module
 */

/** @type {(name: string, feature: string, memory: string) => Module} */
const threaded = (name, feature, memory) => ({
  name,
  // The standard library comes without atomics, so it is rebuilt with them.
  cargo: [`--features=${feature},threads`, "-Zbuild-std=panic_abort,std"],
  everywhere: `${SIMD},+atomics,+bulk-memory`,
  rustc: [NO_PACKING],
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
    optimise: ["-Oz"],
  },
  {
    name: "records",
    cargo: ["--features=records"],
    // "z" saves 8 KB, but reads at a third of the speed.
    rustc: ["-Copt-level=s"],
    link: ["-zstack-size=65536"],
    optimise: ["-Oz"],
  },
  {
    name: "encoding",
    cargo: ["--features=encoding"],
    rustc: ["-Copt-level=s"],
    link: ["-zstack-size=65536"],
    optimise: ["-Oz"],
  },
  {
    name: "single",
    cargo: ["--features=engine"],
    everywhere: SIMD,
    rustc: [NO_PACKING, ...COMPACT],
    link: [UNSHARED_MEMORY, "-zstack-size=524288"],
    optimise: ORDERED,
  },
  {
    name: "analysis",
    cargo: ["--features=analysis"],
    everywhere: SIMD,
    rustc: [NO_PACKING],
    link: [ANALYSIS_MEMORY],
  },
  {
    ...threaded("threads", "engine", SHARED_MEMORY),
    rustc: [NO_PACKING, ...COMPACT],
    optimise: ORDERED,
  },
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
  return run("cargo", [subcommand, ...CARGO_OPTIONS, ...module.cargo, ...args, ...module.rustc], {
    cwd: ROOT,
    env: { ...env, RUSTC_BOOTSTRAP: "1", CARGO_ENCODED_RUSTFLAGS: module.everywhere ?? "" },
  });
}

/**
 * Builds scripts/bindgen.rs, and returns its path.
 * @param {NodeJS.ProcessEnv} env
 */
async function buildBindgen(env) {
  // Cargo locks its folder, and this runs beside the first modules.
  const folder = join(ROOT, "target", "bindgen");
  const options = "--bin=bindgen --locked --no-default-features --features=bindgen --quiet";
  await run(
    "cargo",
    ["build", ...options.split(" "), "--profile=bindgen", "--target-dir", folder],
    {
      cwd: ROOT,
      env,
    },
  );
  return join(folder, "bindgen", "bindgen");
}

/**
 * @param {Module} module
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 */
async function compile(module, folder, env) {
  console.log(`Building the wasm module "${module.name}"...`);
  const link = module.link.map((argument) => `-Clink-arg=${argument}`);
  await cargo(module, "rustc", ["--crate-type=cdylib", "--quiet", "--", ...link], env);
  cpSync(join(TARGET_FOLDER, TARGET, "wasm", COMPILED), join(folder, COMPILED));
}

/**
 * Turns a compiled module into an optimised one with its bindings.
 * @param {Module} module
 * @param {string} folder
 * @param {string} bindgen
 */
async function finish(module, folder, bindgen) {
  await run(bindgen, [join(folder, COMPILED), folder]);
  rmSync(join(folder, COMPILED));
  const wasm = join(folder, "outflank_bg.wasm");
  const options = [...(module.optimise ?? ["-O2"]), "--strip-producers"];
  await runTool("binaryen/bin/wasm-opt", [...options, wasm, "-o", wasm]);
}

/**
 * Compiles the modules in turn, and finishes each beside the next.
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 */
async function buildModules(folder, env) {
  const bindgen = buildBindgen(env);
  /** @type {Promise<unknown>} */
  let compiled = Promise.resolve();
  const modules = MODULES.map(async (module) => {
    const own = join(folder, module.name);
    compiled = compiled.then(() => compile(module, own, env));
    await compiled;
    await finish(module, own, await bindgen);
  });
  // After a failure the others would go on writing to a folder that has been removed.
  await Promise.allSettled([bindgen, ...modules]);
  await Promise.all(modules);
}

/** A digest of everything that the modules are built from. */
function sourceDigest() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => !file.startsWith("bin"))
    .map((file) => join("src", file));
  const hash = createHash("sha256");
  for (const file of [
    "Cargo.toml",
    "Cargo.lock",
    "scripts/wasm.js",
    "scripts/bindgen.rs",
    ...sources.sort(),
  ]) {
    if (statSync(join(ROOT, file)).isFile())
      hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex").slice(0, 16);
}

/** Brings www/wasm/ up to date. Builds are cached by their sources, and shared between clones. */
export async function buildWasm() {
  const built = join(CACHE, "wasm", sourceDigest());
  if (!existsSync(built)) {
    mkdirSync(join(CACHE, "wasm"), { recursive: true });
    const partial = mkdtempSync(`${built}-`);
    try {
      await withWasmRust((env) => buildModules(partial, env));
      if (!existsSync(built)) renameSync(partial, built);
    } finally {
      rmSync(partial, { recursive: true, force: true });
    }
  }
  cpSync(built, join(ROOT, "www/wasm"), { recursive: true });
}

/** @param {NodeJS.ProcessEnv} env */
async function lintWasm(env) {
  for (const module of MODULES) await cargo(module, "clippy", ["--", "-Dwarnings"], env);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv.includes("--digest")) console.log(sourceDigest());
  else await (process.argv.includes("--clippy") ? withWasmRust(lintWasm) : buildWasm());
}
