// Finds or installs a Rust with the wasm target and the standard library's source.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { output, run } from "./run.js";

export const TARGET = "wasm32-unknown-unknown";
const RUSTUP_RUST = "1.95.0";
const CONDA_RUST = "1.96.0";
export const TESTED_RUSTS = [RUSTUP_RUST, CONDA_RUST];

/** Outside the checkout, so that slow installs outlive `cargo clean` and serve every clone. */
export const CACHE =
  process.env.OUTFLANK_CACHE ??
  join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "outflank");

/**
 * @param {string} folder
 * @param {NodeJS.ProcessEnv} env
 */
function withTools(folder, env) {
  // Windows spells it Path.
  const key = Object.keys(env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [key]: join(folder, "bin") + delimiter + env[key] };
}

/** @param {NodeJS.ProcessEnv} env */
function buildsWasm(env) {
  const sysroot = output("rustc", ["--print", "sysroot"], env);
  const has = (/** @type {string} */ part) => existsSync(join(`${sysroot}/lib/rustlib`, part));
  return has(TARGET) && has("src/rust/library");
}

/** The environment in which `cargo` can build wasm. */
async function wasmRust() {
  const condaFolder = join(CACHE, `rust-${CONDA_RUST}`);
  const conda = withTools(condaFolder, process.env);
  const ready = [process.env, conda].find(buildsWasm);
  if (ready) return ready;

  if (output("rustup", ["--version"])) {
    console.log("Adding Rust's wasm target with rustup...");
    try {
      await run("rustup", ["target", "add", TARGET]);
      await run("rustup", ["component", "add", "rust-src"]);
      if (buildsWasm(process.env)) return process.env;
    } catch {
      console.log("rustup could not add it.");
    }
  }
  if (output("micromamba", ["--version"])) {
    console.log(`Installing Rust ${CONDA_RUST} from conda-forge into ${condaFolder}...`);
    const packages = ["rust", "rust-src", `rust-std-${TARGET}`].map((p) => `${p}=${CONDA_RUST}`);
    await run("micromamba", ["create", "-y", "-p", condaFolder, "-c", "conda-forge", ...packages]);
    return conda;
  }
  throw new Error(
    "Outflank needs Rust with its wasm target. Install rustup (https://rustup.rs), then run:\n" +
      `  rustup target add ${TARGET} && rustup component add rust-src`,
  );
}

/**
 * Runs `build` in that environment. Any Rust is tried, but the build uses unstable options, which
 * another version may have changed.
 * @param {(env: NodeJS.ProcessEnv) => Promise<void>} build
 */
export async function withWasmRust(build) {
  const env = await wasmRust();
  try {
    await build(env);
  } catch (error) {
    const version = output("rustc", ["--version"], env)?.split(" ")[1];
    if (!version || TESTED_RUSTS.includes(version)) throw error;
    throw new Error(
      `${error instanceof Error ? error.message : error}\n\n` +
        `This is Rust ${version}, and Outflank is tested with ${TESTED_RUSTS.join(" and ")}. ` +
        "To use a tested one in this folder, run this and build again:\n" +
        `  rustup override set ${RUSTUP_RUST}`,
    );
  }
}
