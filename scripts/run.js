// Runs other programs for the build scripts.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";

/**
 * Runs a program with its output on ours, and rejects unless it succeeds.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 */
export async function run(command, args, options) {
  const [status] = await once(spawn(command, args, { stdio: "inherit", ...options }), "close");
  if (status !== 0) throw new Error(`This command failed: ${command} ${args.join(" ")}`);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function output(command, args, env) {
  const { status, stdout } = spawnSync(command, args, { encoding: "utf8", env });
  return status === 0 ? stdout.trim() : undefined;
}
