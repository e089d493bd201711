// What the Embed dialog makes of a game, what a diagram shows, and how a record's file is taken.
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { fetchRecord } from "../../www/element/record/fetch";
import { chooseGame, withoutIndent } from "../../www/element/record/read";
import { describeDiagram, diagramOf } from "../../www/features/view/diagram";
import { Cursor } from "../../www/model/cursor";
import { gameAlong, gameFrom } from "../../www/model/game";
import { Line } from "../../www/model/line";
import { DEFAULTS } from "../../www/model/settings";
import { lineThrough, sibling } from "../../www/model/tree";
import { STALL_MS } from "../../www/platform/download";
import { GameList } from "../../www/records/list";
import { readRecords, writeGame } from "../../www/records/module";
import { embeddingOf } from "../../www/site/embedding";
import { game as t } from "../../www/strings/en/game";
import { snippet } from "../../www/ui/dialogs/snippets";
import { Reader } from "../../www/wasm/records/outflank.js";
import { WIPEOUT } from "../browser/support/games.js";
import { cursorOn, sessionOn, squares } from "./support/boards.js";
import { randomRecord, seeded, serveWasm } from "./support/records.js";

const NOTED =
  '[Black "Ada"]\n[White "Bo"]\n\n{Hello.} 1. f5 {One.} d6 {Find it.} (1... f6 2. e6) 2. c3! *';
const read = async (text) => (await readRecords(text))[0];
const explained = (promise) => promise.catch((failure) => failure.explain(t));

beforeAll(async () => {
  await serveWasm();
  await read("f5");
});

describe("the Embed dialog", () => {
  const embed = (game, path, choices) =>
    embeddingOf(
      game,
      Cursor.on(game, squares(path)).line(false),
      { ...DEFAULTS, start: "current", answer: "engine", lang: "", ...choices },
      t,
    );

  test("names go in attributes if they are all there is, in every mode that shows them", async () => {
    const game = gameFrom(await read('[Black "Ada"]\n[White "Bo"]\n\nf5 d6 c3 *'));
    const names = { "black-name": "Ada", "white-name": "Bo" };
    for (const mode of ["play", "view", "study", "puzzle"]) {
      const { attributes, record } = embed(game, "f5d6", { mode });
      expect([attributes, record]).toEqual([expect.objectContaining(names), undefined]);
    }
    expect(embed(game, "f5d6", { mode: "view", start: "opening" }).attributes).toEqual({
      ...{ mode: "view", position: "f5d6c3", ply: "0" },
      ...names,
    });
    expect(embed(game, "f5d6", { start: "opening" })).toEqual({
      attributes: { human: "black", playouts: "10" },
    });
  });

  test.for([
    [{ human: "black", whiteStyle: "classic", whitePlayouts: 5 }, {}],
    [{}, {}],
    [{ whitePlayouts: 5, whiteMs: 20 }, { "white-playouts": "5" }],
    [
      { whiteStyle: "master", ms: 50 },
      { "white-engine-style": "master", ms: "50" },
    ],
    [
      { whiteStyle: "master", whitePlayouts: 5, whiteMs: 20 },
      { "white-engine-style": "master", "white-ms": "20" },
    ],
  ])("White has an engine of its own in a watched game alone: %j", ([given, written]) => {
    const choices = { human: "none", start: "opening", ...given };
    expect(embed(gameAlong(Line.read("")), "", choices)).toEqual({
      attributes: { human: choices.human, playouts: "10", ...written },
    });
  });

  test("of a game played here the engine is named, and its author is not You", () => {
    const session = sessionOn(cursorOn());
    session.playAll("f5d6");
    expect(embed(session.game, "f5d6", { mode: "view" })).toEqual({
      attributes: {
        mode: "view",
        position: "f5d6",
        ply: "2",
        "white-name": "Guided (10 playouts)",
      },
    });
  });

  test("notes need a record, and a variation a position", async () => {
    const record = await read(NOTED);
    expect(embed(gameFrom(record), "f5d6", { mode: "study" })).toEqual({
      attributes: { mode: "study", ply: "2" },
      record,
    });
    expect(embed(gameFrom(record), "f5f6", { mode: "view" }).attributes.position).toBe("f5f6");
    expect(embed(gameFrom(record), "f5f6", {}).attributes).not.toHaveProperty("black-name");
  });

  test("a puzzle holds the author's line only if asked to", async () => {
    const game = gameFrom(await read(NOTED));
    expect(JSON.stringify(embed(game, "f5d6", { mode: "puzzle" }))).not.toContain("c3");
    const { attributes, record } = embed(game, "f5d6", { mode: "puzzle", answer: "author" });
    expect(attributes).toEqual({ mode: "puzzle", ply: "2" });
    expect((await writeGame(record, "pgn")).text).toMatch(/\n1\. f5 d6 \{Find it\.\} 2\. c3! \*/);
  });

  test("what would leave visitors nothing to do is not written", () => {
    const [blank, finished] = ["", WIPEOUT].map((moves) => gameAlong(Line.read(moves)));
    expect(embed(blank, "", { mode: "view" })).toBe("noMoves");
    expect(embed(finished, WIPEOUT, { mode: "play" })).toBe("played");
    expect(embed(finished, WIPEOUT, { start: "opening" }).attributes.position).toBeUndefined();
    expect(embed(finished, WIPEOUT, { mode: "puzzle" })).toBe("finished");
    expect(embed(finished, WIPEOUT, { mode: "puzzle", start: "opening" })).toBe("noPuzzle");
  });

  test("a diagram is a position and its numbers alone", async () => {
    expect(embed(gameFrom(await read(NOTED)), "f5f6", { mode: "diagram", numbersFrom: 2 })).toEqual(
      {
        attributes: { mode: "diagram", position: "f5f6", "numbers-from": "2" },
      },
    );
  });

  test("any record reads back from its script, which nothing in it can end", async () => {
    const random = seeded(13);
    for (let round = 0; round < 200; round++) {
      const hostile = JSON.stringify(randomRecord(random)).replaceAll(
        "高",
        "</script><!--<script ",
      );
      const { text } = await writeGame(JSON.parse(hostile), "pgn");
      const code = snippet("script", new URL("https://example.com/"), {}, text);
      const [, inside] = code.match(/"text\/plain">([^<]*)<\/script>\n<\/outflank-game>$/);
      // Markdown would end the HTML at a blank line.
      expect(code).not.toMatch(/\n\s*\n/);
      expect(await read(withoutIndent(inside))).toEqual(await read(text));
    }
  });

  test("the npm snippet promises no package on the registry", () => {
    expect(snippet("npm", new URL("https://example.com/"), {})).not.toContain(
      "npm install outflank",
    );
  });
});

test("a script's indent is no part of its comments", () => {
  expect(withoutIndent("\n    f5 {One,\n\n      two.}\n    d6\n  ")).toBe(
    "f5 {One,\n\n  two.}\nd6",
  );
});

test("a move's alternatives", async () => {
  const record = await read(NOTED);
  expect(sibling(record, ["f5", "d6"], 1)).toEqual(["f5", "f6"]);
  expect(sibling(record, ["f5", "f6"], -1)).toEqual(["f5", "d6"]);
  expect([sibling(record, ["f5", "f6"], 1), sibling(record, [], 1)]).toEqual([
    undefined,
    undefined,
  ]);
});

describe("a diagram", () => {
  const described = (position, options) =>
    describeDiagram(diagramOf(Line.read(position), { ...DEFAULTS, ...options }), "", t);

  test("shows the position, with or without numbers", () => {
    const discs = "Reversi diagram. Black: e4, e5, f5. White: d4, d5, d6.";
    expect(described("f5d6")).toBe(discs);
    expect(described("f5d6", { numbersFrom: 3 })).toBe(discs);
    expect(described("f5d6", { showNumbers: true })).toBe(`${discs} Numbered moves: 1 f5, 2 d6.`);
  });

  test("as in a book turns no disc from its first number on, and follows passes", () => {
    expect(described("f5d6c3", { numbersFrom: 2 })).toBe(
      "Reversi diagram. Black: c3, d5, e4, e5, f5. White: d4, d6. Numbered moves: 2 d6, 3 c3.",
    );
    const line = Line.read("d3c3b3b2f5a3a1c1e3");
    expect(line.at(8).current.passed).toBe("black");
    expect(described(line.position, { numbersFrom: 1 })).toContain(
      "White: a3, b2, c1, c3, d4, e3, e5.",
    );
  });
});

describe("a file of games", () => {
  /** As the worker makes it. */
  function listOf(text) {
    const [pages, problems] = [[], []];
    const reader = new Reader(100, (found) =>
      "fault" in found
        ? problems.push(found)
        : pages.push({ ...found, text: new Blob([found.text]) }),
    );
    reader.readText(text);
    return new GameList(pages, { problems });
  }
  const movesOf = ({ record }) => lineThrough(record).join("");

  test("keeps its numbers, and gives of a bad game what is good", async () => {
    const games = ["f5 d6 a1", "f5 f6", "a1", "f5 (a1) f4"];
    const list = listOf(games.map((moves) => `[Event "x"]\n\n${moves} *\n\n`).join(""));
    const [first, second, fourth] = await Promise.all(
      ["", "2", "4"].map((n) => chooseGame(list, n)),
    );
    expect([first, second, fourth].map(movesOf)).toEqual(["f5d6", "f5f6", "f5f4"]);
    expect(first.flaw(t)).toContain("move 3, a1, is illegal");
    expect(second).toMatchObject({ number: 2, count: 4, flaw: undefined });
    expect(fourth.flaw(t)).toContain("a variation is cut short");
    expect(await explained(chooseGame(list, "3"))).toMatch(/cannot be read.*move 1, a1/);
    for (const bad of ["0", "5", "two", "1.5"]) {
      expect(await explained(chooseGame(list, bad))).toBe(
        `game must be a whole number from 1 to 4, not "${bad}".`,
      );
    }
  });

  test("that has none says so", async () => {
    for (const text of ["", "<!doctype html><title>Not found</title>"]) {
      expect(await explained(chooseGame(listOf(text), ""))).toMatch(
        /cannot be read\. .*no (game|move)/,
      );
    }
  });
});

describe("a download", () => {
  afterEach(() => vi.useRealTimers());
  function fetched(answer) {
    vi.stubGlobal("fetch", async (_, { signal }) => answer(signal));
    return fetchRecord({ src: "game.pgn", signal: new AbortController().signal });
  }
  const served = (bytes, charset) =>
    fetched(
      () => new Response(bytes, { headers: { "Content-Type": `text/plain; charset=${charset}` } }),
    );

  test("takes its server's charset only where the file names none", async () => {
    expect(await served(Buffer.from("{\x8d\x82}", "latin1"), "Shift_JIS")).toBe("{高}");
    for (const [bytes, charset] of [
      [Buffer.from("{高}"), "ISO-8859-1"],
      [Buffer.from("\ufeff{高}", "utf16le"), "ISO-8859-1"],
      [Buffer.from("(;CA[Shift_JIS]C[\x8d\x82])", "latin1"), "ISO-8859-1"],
      [Buffer.from("{\xe9}", "latin1"), "nonsense"],
    ]) {
      expect(Buffer.from(await (await served(bytes, charset)).arrayBuffer())).toEqual(bytes);
    }
  });

  test("that never ends is refused at the limit", async () => {
    const endless = new ReadableStream({ pull: (out) => out.enqueue(new Uint8Array(2 ** 20)) });
    await expect(fetched(() => new Response(endless))).rejects.toMatchObject({
      code: "tooLarge",
      megabytes: 32,
    });
  });

  test("that stalls says so", async () => {
    vi.useFakeTimers();
    const silent = (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject));
    const message = explained(fetched(silent));
    await vi.advanceTimersByTimeAsync(STALL_MS);
    expect(await message).toBe(
      'The game "game.pgn" could not be downloaded (the connection stalled).',
    );
  });
});
