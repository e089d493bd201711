// Sets up checkouts as other machines leave them.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { temporaryFolder } from "../browser/support/hosts.js";

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

function clone(...options) {
  const folder = temporaryFolder();
  run(ROOT, "git", "clone", ...options, ROOT, folder);
  return folder;
}

test("git's setting for Windows line ends changes no file", () => {
  const [plain, windows] = ["false", "true"].map((it) => clone(`--config=core.autocrlf=${it}`));
  const differs = (file) =>
    !readFileSync(join(plain, file)).equals(readFileSync(join(windows, file)));
  expect(run(plain, "git", "ls-files").trim().split("\n").filter(differs)).toEqual([]);
});

test("packages that an older Node left without the bundler's native part are installed again", () => {
  const folder = clone();
  run(folder, "npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--prefer-offline");
  const scope = join(folder, "node_modules/@rolldown");
  const native = () => readdirSync(scope).filter((name) => name.startsWith("binding-"));
  for (const name of native()) rmSync(join(scope, name), { recursive: true });
  expect(run(folder, process.execPath, "scripts/build.js")).toContain(
    "Installing the npm packages",
  );
  expect(native()).not.toEqual([]);
});
