// Builds dist/. As npm's "prepare" script it builds for `npm pack` and for an install from git,
// but not when somebody only installs this checkout's own packages.
import { resolve } from "node:path";
import { buildThen } from "./build-then.js";
import { ROOT } from "./setup.js";

const { npm_lifecycle_event: script, npm_command: command, INIT_CWD: from = "" } = process.env;
const ownInstall =
  script === "prepare" &&
  !["pack", "publish"].includes(`${command}`) &&
  resolve(from) === resolve(ROOT);

// Standard output is npm's then: programs read the answer of `npm pack --json` from it.
if (script === "prepare") console.log = console.error;

if (!ownInstall) await buildThen();
