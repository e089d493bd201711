// Installs the package and the command-line tool outside the checkout, as their users would.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { build, createLogger, createServer } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { isolationHeaders } from "../../scripts/serve.js";
import { ROOT } from "../../scripts/setup.js";
import { boardOn } from "../browser/support/board.js";
import { examplesIn, fromManual, serveSite, temporaryFolder } from "../browser/support/hosts.js";
import { visit } from "../browser/support/pages.js";

// A user's shell has none of the variables that npm and Vitest set for this run.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|NODE_ENV|VITEST)/.test(name),
  ),
);

async function shell(cwd, command, ...args) {
  const ran = promisify(execFile)(command, args, { cwd, env, maxBuffer: 2 ** 26 });
  const { stdout } = await ran.catch((error) => expect.fail(`${error.message}${error.stdout}`));
  return stdout.trim();
}

const WITHOUT_BOARD = `
  import { createEngine } from "outflank/engine";
  import { createRules } from "outflank/rules";
  window.withoutBoard = async () => {
    const [engine, rules] = await Promise.all([createEngine({ threads: 2 }), createRules()]);
    const { move } = await engine.search({ playouts: 10 });
    return [rules.state(move).toMove, engine.sharedMemory];
  };`;

/** A project whose only script is the manual's example, and a use of the other two modules. */
function makeApp(folder) {
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, "main.js"), fromManual("The npm package") + WITHOUT_BOARD);
  writeFileSync(
    join(folder, "index.html"),
    '<!doctype html><script type="module" src="./main.js"></script>',
  );
}

const install = (app, name) => shell(app, "npm", "install", "--no-audit", "--prefer-offline", name);

/** Runs the manual's commands, with this checkout as the repository. */
function follow(app, heading) {
  const commands = fromManual(heading).replace("https://example.com/outflank.git", `'${ROOT}'`);
  return shell(app, "sh", "-ec", commands);
}

async function expectGame(url, isolated) {
  const board = boardOn(await visit(url));
  expect(await board.page.evaluate("withoutBoard()")).toEqual(["white", isolated]);
  expect((await board.exchange()).threads).toBeGreaterThan(1);
  expect(await board.sharesMemory()).toBe(isolated);
  expect(await board.transcript()).toMatch(/^f5d6/);
  await board.run((game) => game.setAttribute("engine-style", "master"));
  expect((await board.exchange()).style).toBe("master");
  // These are lazy code, and the reader has a worker and a module of its own.
  await board.run((game) => {
    game.setAttribute("mode", "study");
    game.innerHTML = '<script type="text/plain">1. f5 {A note.} f6</script>';
    return game.ready;
  });
  expect(await board.element.getByRole("navigation").innerText()).toContain("A note.");
}

async function expectBuiltGame(root) {
  for (const isolated of [true, false]) {
    await expectGame((await serveSite({ root, isolated, headers: {} })).url, isolated);
  }
}

/** A logger for Vite, any warning to which fails the test. */
function strictLogger() {
  const warnings = [];
  onTestFinished(() => expect(warnings).toEqual([]));
  const warn = (message) => warnings.push(message);
  return { ...createLogger("error"), warn, warnOnce: warn };
}

async function expectViteBuild(root) {
  await build({ root, configFile: false, logLevel: "warn", customLogger: strictLogger() });
  await expectBuiltGame(join(root, "dist"));
}

async function expectMatch(app) {
  writeFileSync(join(app, "match.mjs"), fromManual("A match in Node", "", "engine"));
  expect((await shell(app, "node", "match.mjs")).match(/^\w+ \d+-\d+ \w+ /gm)).toHaveLength(4);
}

describe("the packed package", () => {
  const app = mkdtempSync(join(tmpdir(), "outflank-"));
  beforeAll(async () => {
    makeApp(app);
    await shell(ROOT, "npm", "pack", "--pack-destination", app);
    await follow(app, "Installing the package");
    await install(app, "webpack@5");
  }, 1_800_000);
  afterAll(() => rmSync(app, { recursive: true }));

  test("works in a Vite build", () => expectViteBuild(app));

  test("works in Vite's dev server", async () => {
    const server = { host: "127.0.0.1", port: 0, headers: isolationHeaders };
    const vite = await createServer({
      root: app,
      configFile: false,
      customLogger: strictLogger(),
      server,
    });
    onTestFinished(() => vite.close());
    await vite.listen();
    await expectGame(vite.resolvedUrls.local[0], true);
  });

  test("works in webpack", async () => {
    const webpack = promisify(createRequire(join(app, "main.js"))("webpack"));
    const path = join(app, "webpack");
    const stats = await webpack({
      mode: "production",
      context: app,
      entry: "./main.js",
      // The engine's builds are told apart by their names.
      output: { path, assetModuleFilename: "[name][ext]" },
      performance: false,
    });
    expect(stats.toJson()).toMatchObject({ errors: [], warnings: [] });
    writeFileSync(join(path, "index.html"), '<!doctype html><script defer src="main.js"></script>');
    await expectBuiltGame(path);
  });

  test("can be imported on a server", async () => {
    const script = `import { OutflankGame } from "outflank"; import { createEngine } from "outflank/engine";
      console.log(typeof OutflankGame, typeof createEngine)`;
    expect(await shell(app, "node", "--input-type=module", "--eval", script)).toBe(
      "function function",
    );
  });

  test("plays the manual's match in Node", () => expectMatch(app));

  test.for(["nodenext", "preserve"])("has types under module=%s", async (module) => {
    writeFileSync(
      join(app, "typed.ts"),
      `${fromManual("The npm package")}
      import { createEngine } from "outflank/engine";
      const { move } = await (await createEngine()).search({ playouts: 1 });
      game.play(move);
      import { createRules, type GameState } from "outflank/rules";
      const state: GameState = (await createRules()).state(move);
      // @ts-expect-error
      state.legal.toUpperCase();
      // @ts-expect-error
      game.lastSearch?.playouts.toUpperCase();`,
    );
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    await shell(
      app,
      "node",
      tsc,
      "--strict",
      "--noEmit",
      "--target",
      "es2022",
      "--module",
      module,
      "typed.ts",
    );
  });
});

test("the manual's steps build the package from the sources", async () => {
  const app = join(temporaryFolder(), "app");
  mkdirSync(app);
  makeApp(app);
  await follow(app, "Building the package");
  await follow(app, "Installing the package");
  await expectMatch(app);
});

test("an install from a git URL builds a working game", async () => {
  const app = temporaryFolder();
  makeApp(app);
  writeFileSync(join(app, ".npmrc"), "allow-git=root\n");
  await install(app, `git+${pathToFileURL(ROOT)}`);
  await expectViteBuild(app);
});

test("cargo install gives a working command-line tool", async () => {
  const folder = temporaryFolder();
  await shell(folder, "cargo", "install", "--locked", "--path", ROOT, "--root", folder);
  expect(await shell(folder, join(folder, "bin/outflank"), "perft", "6")).toMatch(/\b8200$/);
  const sessions = examplesIn("docs/formats.md").filter(({ language }) => language === "console");
  expect(sessions.length).toBeGreaterThan(0);
  for (const { code } of sessions) {
    const [command, ...printed] = code.replace(/^\$ /, "").split("\n");
    const output = await shell(folder, "sh", "-c", `PATH=bin:$PATH; ${command} 2>&1`);
    expect(output.split("\n").sort()).toEqual(printed.sort());
  }
});
