import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { plainRecord } from "../../www/records/record";
import { serveHost, serveSite } from "./support/hosts.js";
import { newPage, sharedPage } from "./support/pages.js";

const CORPUS = process.env.OUTFLANK_CORPUS;

const BUILT = mkdtempSync(join(tmpdir(), "outflank-"));

beforeAll(async () => {
  await build({
    configFile: false,
    root: ROOT,
    base: "./",
    logLevel: "error",
    worker: { format: "es" },
    build: {
      outDir: BUILT,
      rolldownOptions: {
        input: join(ROOT, "www/records/index.ts"),
        preserveEntrySignatures: "strict",
        output: { entryFileNames: "records.js" },
      },
    },
  });
  return () => rmSync(BUILT, { recursive: true });
});

/** Gives a page the client, built alone and loaded from another origin, as `records`. */
async function load(page, lasting) {
  const site = await serveSite({ root: BUILT, lasting });
  await page.goto(await serveHost("", { lasting }));
  await page.evaluate(`import("${site.url}records.js").then((all) => { window.records = all; })`);
  return page;
}

const openClient = () => sharedPage("records", (page) => load(page, true));

/** Reads files, given as their names and bytes, and lists what was found. */
function readFiles(page, files) {
  const encoded = Object.entries(files).map(([name, bytes]) => [name, bytes.toString("latin1")]);
  return page.evaluate(async (encoded) => {
    const bytes = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    const list = await records.readGames(encoded.map(([name, t]) => new File([bytes(t)], name)));
    const games = Array.from({ length: list.length }, (_, index) => list.summary(index));
    return { games, problems: list.problems };
  }, encoded);
}

test("files are read however they were saved, and a bad game hides no other", async () => {
  const pgn = '[Black "Léa"]\r\n1. F5 D6\r\n[Black "Al"]\r\nf5 d6 a1\r\n[White "<b>"]\r\nd3 1-0';
  const { games, problems } = await readFiles(await openClient(), {
    notepad: Buffer.from(`\ufeff${pgn}`, "utf16le"),
    latin: Buffer.from("(;GM[2]PB[Léa];B[fe])", "latin1"),
  });
  expect(games).toMatchObject([
    { file: "notepad", number: 1, position: "f5d6", moves: 2, black: "Léa", white: "" },
    { file: "notepad", number: 3, position: "d3", white: "<b>", result: "1-0" },
    { file: "latin", number: 1, position: "f5", black: "Léa" },
  ]);
  const fault = { code: "noFlips", number: 3, move: "a1", side: "black" };
  const partial = plainRecord("f5d6", [["Black", "Al"]]);
  expect(problems).toEqual([{ file: "notepad", number: 2, line: 3, fault, partial }]);
});

test("every pasted sample is one game, and SGF is read in the encoding that it names", async () => {
  const folder = join(ROOT, "tests/fixtures/pasted");
  const samples = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  const sgf = (label, name) =>
    Buffer.concat([`(;GM[2]CA[${label}]PB[`, name, "];B[f5])"].map((part) => Buffer.from(part)));
  const { games, problems } = await readFiles(await openClient(), {
    japanese: sgf("Shift_JIS", [0x95, 0x5c, 0x95, 0x5d]),
    savedAgain: sgf("Shift_JIS", "表評"),
    unknown: sgf("unheard of", [0x4c, 0xe9, 0x61]),
    quoted: Buffer.from('> [Black "Al"]\n> 1. f5'),
    ...Object.fromEntries(samples),
  });
  expect(problems).toEqual([]);
  expect(games.slice(0, 4).map(({ black }) => black)).toEqual(["表評", "表評", "Léa", "Al"]);
  expect(games.slice(4).map(({ file }) => file)).toEqual(samples.map(([name]) => name));
});

test("WTHOR games take their names from a file given with them", async () => {
  const page = await openClient();
  const [wtb, jou] = [Buffer.alloc(16 + 68), Buffer.alloc(16 + 20)];
  wtb.set([20, 25, 1, 31, 1, 0, 0, 0, 0, 0, 0xe9, 7, 8]);
  wtb.set([34, 32, 56, 64], 16 + 6);
  jou.set([20, 25, 1, 31, 0, 0, 0, 0, 1]);
  jou.write("Léa", 16, "latin1");
  expect(await readFiles(page, { wtb, jou })).toMatchObject({
    games: [{ position: "f5d6", black: "Léa", date: "2025", result: "34-30" }],
    problems: [],
  });
  expect((await readFiles(page, { jou })).problems[0].fault.code).toBe("onlyNames");
  expect((await readFiles(page, {})).problems[0].fault.code).toBe("noGames");
});

test.skipIf(!CORPUS)("a year of the tournament archive loads with its names", async () => {
  const names = ["WTH_1984.wtb", "WTHOR.JOU", "WTHOR.TRN"];
  const files = names.map((name) => [name, readFileSync(join(CORPUS, "records", name))]);
  const { games, problems } = await readFiles(await openClient(), Object.fromEntries(files));
  expect(problems).toEqual([]);
  expect(games.filter(({ black, white, event }) => black && white && event)).toHaveLength(587);
});

test("100,000 games can be looked up and searched, and endless problems are counted", async () => {
  const found = await (await openClient()).evaluate(async () => {
    const game = (_, index) => `[Black "Zoé ${index}!"][Event "Open"] f5 d6\n`;
    const text = Array.from({ length: 100_000 }, game).join("");
    const list = await records.readGames([text, "z9\n".repeat(5000)]);
    return {
      counts: [
        list.length,
        (await list.search("")).length,
        list.problems.length,
        list.problemCount,
      ],
      names: [99_999, 0, 1000].map((index) => list.summary(index).black),
      hits: [await list.search(" OPEN zoe ７７７７７! "), await list.search("zoe closed")],
    };
  });
  expect(found).toEqual({
    counts: [100_000, 100_000, 100, 5000],
    names: ["Zoé 99999!", "Zoé 0!", "Zoé 1000!"],
    hits: [[77_777], []],
  });
});

test("too much is refused, and cancelling stops the worker", async () => {
  const page = await openClient();
  const tooMuch = () => records.readGames([new Blob([new Uint8Array(records.MAX_BYTES + 1)])]);
  await expect(page.evaluate(tooMuch)).rejects.toThrow("tooLarge");
  const started = page.waitForEvent("worker");
  await page.evaluate(() => {
    window.stopper = new AbortController();
    const reading = records.readGames(["f5\n".repeat(10_000_000)], stopper.signal);
    window.outcome = reading.catch((error) => error.name);
  });
  await started;
  await page.evaluate("stopper.abort()");
  expect(await page.evaluate("outcome")).toBe("AbortError");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a failed download is reported, and tried again", async () => {
  const page = await load(await newPage());
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  const count = () => records.readGames(["f5"]).then((list) => list.length);
  await expect(page.evaluate(count)).rejects.toThrow("downloadFailed");
  expect(await page.evaluate(count)).toBe(1);
});

test("each game of a list gives its whole record", async () => {
  const page = await openClient();
  const game = (_, index) => `[Black "Zoé ${index}"][Opening "虎"] f5! {${index}} (d3) d6\n`;
  const found = await page.evaluate(
    async (pgn) => {
      const list = await records.readGames([
        pgn,
        "(;GM[2]GN[T];B[f5]C[é])",
        "f5 d6 1-0",
        "id,moves,note\n7,f5-d6?,é",
      ]);
      return Promise.all([1500, 2000, 2001, 2002].map((index) => list.record(index)));
    },
    Array.from({ length: 2000 }, game).join(""),
  );
  const [d3, d6] = ["d3", "d6"].map((square) => ({ square, children: [] }));
  expect(found).toEqual([
    {
      start: "",
      tags: [
        ["Black", "Zoé 1500"],
        ["Opening", "虎"],
      ],
      result: "",
      children: [{ square: "f5", mark: "!", comment: "1500", children: [d6] }, d3],
    },
    {
      start: "",
      tags: [["Title", "T"]],
      result: "",
      children: [{ square: "f5", comment: "é", children: [] }],
    },
    { start: "", tags: [], result: "1-0", children: [{ square: "f5", children: [d6] }] },
    {
      start: "",
      tags: [["id", "7"]],
      result: "",
      comment: "é",
      children: [{ square: "f5", children: [{ ...d6, mark: "?" }] }],
    },
  ]);
});
