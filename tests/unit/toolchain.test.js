import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { TARGET, TESTED_RUSTS } from "../../scripts/toolchain.js";

/** What the build says with a Rust of this version, whose Cargo always fails. */
function failureWith(version) {
  const folder = mkdtempSync(join(tmpdir(), "outflank-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const part of [TARGET, "src/rust/library"])
    mkdirSync(join(folder, "lib/rustlib", part), { recursive: true });
  const programs = {
    rustc: `[ $1 = --version ] && echo "rustc ${version} (0 2026-01-01)" || echo "${folder}"`,
    cargo: "exit 1",
  };
  for (const [name, script] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const options = { cwd: ROOT, env: { PATH: folder, OUTFLANK_CACHE: folder }, encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, ["scripts/wasm.js"], options);
  expect([status, stderr]).toEqual([1, expect.stringContaining("This command failed: cargo")]);
  return stderr;
}

test.skipIf(process.platform === "win32")(
  "a failure on an untested Rust names a tested one",
  () => {
    const [advised] = TESTED_RUSTS;
    expect(failureWith("1.200.0")).toMatch(
      new RegExp(`This is Rust 1.200.0,.*\n +rustup override set ${advised}`),
    );
    expect(failureWith(advised)).not.toContain("rustup override");
  },
);

test("the manual names the tested Rusts, and the workflows use one", () => {
  const read = (file) => readFileSync(join(ROOT, file), "utf8");
  for (const version of TESTED_RUSTS)
    expect(read("docs/inside/contributing.md")).toContain(version);
  for (const name of ["pages", "release"])
    expect(read(`.github/workflows/${name}.yml`)).toContain(`rustup default ${TESTED_RUSTS[0]}`);
});
