// Runs the manual's examples as a reader would paste them.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { build } from "vite";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { snippet } from "../../www/ui/dialogs/snippets";
import { boardOn } from "./support/board.js";
import {
  DIST,
  examplesIn,
  MANUAL,
  serveHost,
  serveSite,
  temporaryFolder,
} from "./support/hosts.js";
import { hurry, newPage, visit, visitSite } from "./support/pages.js";
import { expectLegal } from "./support/referee.js";
import { expectAccessible, siteOn } from "./support/site.js";

const HOME = "https://example.com/outflank/";
const EXAMPLES = MANUAL.flatMap(examplesIn);

const written = (language) => EXAMPLES.filter((example) => example.language === language);
const under = (heading) => EXAMPLES.find((example) => example.heading === heading).code;
const markdown = (code) => new MarkdownIt({ html: true }).render(`Before.\n\n${code}\n\nAfter.`);

const LOG_ERRORS = `<script>
  errors = []; addEventListener("outflank-error", ({ detail }) => errors.push(detail.message));
</script>`;

/** Opens markup that names our files by the manual's address, or as the package. */
async function open(page, markup) {
  const { url } = await serveSite();
  const imports = { outflank: `${url}outflank.js` };
  for (const name of ["engine", "rules"]) imports[`outflank/${name}`] = `${url}${name}.js`;
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  await page.goto(await serveHost(map + LOG_ERRORS + markup.replaceAll(HOME, url)));
  return page;
}

/** What each board on a page, or in its frame, has been given. */
async function boardsOn(page) {
  const read = async () => {
    await customElements.whenDefined("outflank-game");
    const games = [...document.querySelectorAll("outflank-game")];
    await Promise.all(games.map(({ ready }) => ready));
    return games.map((game) => ({
      attributes: game.getAttributeNames(),
      notes: game.shadowRoot.querySelector(".record")?.textContent,
      notice: game.shadowRoot.querySelector(".notice")?.textContent ?? "",
    }));
  };
  const boards = await page.frames().at(-1).evaluate(read);
  expect(await page.evaluate("errors")).toEqual([]);
  expect(boards.map(({ notice }) => notice)).toEqual(Array(Math.max(1, boards.length)).fill(""));
  return boards;
}

test("every kind of example is run, here or elsewhere", () => {
  const here = ["html", "js", "tsx", "css", "pgn"];
  // In embedding.test.js, and in the slow tests of nginx and of installing.
  const elsewhere = ["http", "nginx", "console"];
  // Commands that run for minutes or hours, whose arguments tests/rust/tool.rs checks; samples of
  // output; and drawings.
  const notRun = ["sh", "text", "json", ""];
  const kinds = new Set(EXAMPLES.map(({ language }) => language));
  expect([...kinds].sort()).toEqual([...here, ...elsewhere, ...notRun].sort());
});

test("each HTML example works, and is the same after Markdown", async () => {
  const page = await newPage();
  const record = '[Black "Ada"]\n\n1. f5 {One.\n\nTwo *and* <three>.} d6 *\n';
  const code = snippet("script", new URL(HOME), { mode: "view" }, record);
  for (const example of [...written("html"), { heading: "the Embed dialog's", code }]) {
    const plain = await boardsOn(await open(page, example.code));
    expect(await boardsOn(await open(page, markdown(example.code))), example.heading).toEqual(
      plain,
    );
    expect(await page.locator("main > p").last().innerText()).toBe("After.");
  }
  expect((await boardsOn(page))[0].notes).toContain("One.\n\nTwo *and* <three>.");
});

test("the page hears of a frame's move", async () => {
  const page = await open(await newPage(), under("Messages from a frame"));
  await boardOn(page.frameLocator("iframe")).exchange();
  await page.getByText(/^white played [a-h][1-8]$/).waitFor();
});

test("the bot is at most twenty lines, and plays Guided to the end", async () => {
  const code = under("A bot in twenty lines");
  expect(code.split("\n").length).toBeLessThanOrEqual(20);
  const board = boardOn(await open(await newPage({ init: hurry }), code));
  expectLegal(await board.turnOf("nobody"));
  expect([await board.lastSearch(), await board.page.evaluate("errors")]).toEqual([null, []]);
});

test("each script runs to its end on a page with a board", async () => {
  const page = await newPage();
  // The match is run in Node, by node.test.js.
  for (const { heading, code } of written("js").filter(({ heading }) => !/Node/.test(heading))) {
    const engine = `import { createEngine } from "outflank/engine"; const engine = await createEngine();`;
    const before = /^import/.test(code) ? "" : engine;
    await open(
      page,
      `<outflank-game position="f5"></outflank-game>
      <script type="module">import "outflank"; ${before}\n${code}\nwindow.hasRun = true;</script>`,
    );
    await expect.poll(() => page.evaluate("window.hasRun"), { message: heading }).toBe(true);
    await boardsOn(page);
  }
});

test("the theme can be read in light and in dark", async () => {
  const styles = written("css").map(({ code }) => `<style>${code}</style>`);
  const markup = `<script type="module">import "outflank"</script>
    <outflank-game position="f5d6" human="both"></outflank-game>`;
  const board = boardOn(await open(await newPage(), styles.join("") + markup));
  await board.run((game) => game.ready.then(() => game.newGame()));
  await board.button("Back to last game").waitFor();
  for (const colorScheme of ["light", "dark"]) {
    await board.page.emulateMedia({ colorScheme });
    await expectAccessible(board.page);
  }
});

test("the author's puzzle asks its question, and can be solved", async () => {
  const [{ code }, ...others] = written("pgn");
  expect(others).toEqual([]);
  const markup = `<script type="module">import "outflank"</script>
    <outflank-game mode="puzzle"><script type="text/plain">${code}</script></outflank-game>`;
  const board = boardOn(await open(await newPage(), markup));
  await board.element.getByText("Play the Tiger as Black.", { exact: true }).waitFor();
  for (const square of ["f5", "c3", "c4"]) {
    await board.turnOf("black");
    await board.click(square);
  }
  expect(await board.status()).toContain("Solved.");
});

test("each link opens its game", async () => {
  const links = written("text").flatMap(({ code }) => code.match(/^(https\S*)?#\S+$/gm) ?? []);
  expect(links.length).toBeGreaterThan(3);
  const page = await visitSite("licences.txt");
  const home = new URL(".", page.url()).href;
  for (const link of links) {
    await page.goto(`${home}licences.txt`);
    await page.goto(home + link.replace(HOME, ""));
    const site = siteOn(page);
    await expect.poll(async () => (await site.state())?.board).toMatch(/([XO].*){6}/);
    expect(await site.part("notice").count(), link).toBe(0);
  }
});

/** A project that has installed the package, and these others. */
function projectWith(packages, files) {
  const folder = temporaryFolder();
  const installed = (name) => join(folder, "node_modules", name);
  cpSync(DIST, installed("outflank/dist"), { recursive: true });
  cpSync(join(ROOT, "package.json"), installed("outflank/package.json"));
  for (const name of packages) {
    mkdirSync(dirname(installed(name)), { recursive: true });
    symlinkSync(join(ROOT, "node_modules", name), installed(name), "junction");
  }
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const MORE_TYPES = `import type { OutflankGame } from "outflank";
  import { useRef } from "react";
  export const All = () => (
    <outflank-game ref={useRef<OutflankGame>(null)} key="1" id="a" style={{ width: 300 }} ply="2" sound
      show-legal="false" engine-style="classic" storageKey="k" opponent={({ state }) => state.legal[0]}
      onoutflank-puzzle={({ detail }) => detail.solved}><a href="/">Play</a></outflank-game>
  );
  // @ts-expect-error
  export const BadWord = () => <outflank-game human="nobody" />;
  // @ts-expect-error
  export const BadAttribute = () => <outflank-game engine-style="best" />;
  // @ts-expect-error
  export const BadDetail = () => <outflank-game onoutflank-end={({ detail }) => detail.move} />;`;

test.for([
  {
    name: "react",
    packages: ["react", "react-dom", "@types/react"],
    hooks: "react",
    start:
      'import { createRoot } from "react-dom/client"; const render = (view, into) => createRoot(into).render(view);',
  },
  {
    name: "preact",
    packages: ["preact"],
    hooks: "preact/hooks",
    start: 'import { render } from "preact";',
  },
])("the JSX example has its types and works in $name", async ({ name, packages, hooks, start }) => {
  const [{ code }, ...others] = written("tsx");
  expect(others).toEqual([]);
  const forLibrary = (source) => source.replace('"react"', `"${hooks}"`);
  const compilerOptions = { strict: true, noEmit: true, jsx: "react-jsx", jsxImportSource: name };
  const root = projectWith(packages, {
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["*.tsx"] }),
    "lesson.tsx": forLibrary(code),
    "more.tsx": forLibrary(MORE_TYPES),
    "main.jsx": `${start} import { Lesson } from "./lesson";
      render(<><Lesson /><outflank-game show-legal={false} /></>, document.querySelector("main"));`,
    "index.html": '<!doctype html><main></main><script type="module" src="main.jsx"></script>',
  });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc], { cwd: root, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);

  const oxc = { jsx: { importSource: name } };
  await build({ root, configFile: false, logLevel: "silent", oxc, build: { minify: false } });
  const page = await visit((await serveSite({ root: join(root, "dist") })).url);
  const board = boardOn(page);
  expect((await board.exchange()).playouts).toBe(100);
  await page
    .locator("output")
    .getByText(await board.transcript())
    .waitFor();
  const dots = (games) => games.map((game) => game.getAttribute("show-legal"));
  expect(await page.locator("outflank-game").evaluateAll(dots)).toEqual(["false", "false"]);
});
