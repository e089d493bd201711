// What a host can make of a board: its controls, marks and properties.
import { expect, test } from "vitest";
import { CONTROLS } from "../../www/ui/controls";
import { addBoard, boardOn, embed } from "./support/board.js";
import { WIPEOUT } from "./support/games.js";
import { serveHost, serveSite } from "./support/hosts.js";
import { visit } from "./support/pages.js";
import { expectAccessible } from "./support/site.js";

const NOTES = "1. f5 {One.} d6 {Two.} 2. c3 d3";

/** Sets properties and any record, and waits for the board to be drawn. */
const change = (board, properties, record) =>
  board.run(
    async (game, [properties, record]) => {
      Object.assign(game, properties);
      if (record !== undefined) game.innerHTML = record && `<script type="text/plain">${record}`;
      await game.ready;
      await new Promise(requestAnimationFrame);
    },
    [properties, record],
  );

/** The heights of the element and its canvas, the buttons in sight, and what reaches out of the element. */
function measure(game) {
  const outer = game.getBoundingClientRect();
  const all = [...game.shadowRoot.querySelectorAll("[part], .notes, .notation")];
  const shown = all.filter((part) => part.getBoundingClientRect().height > 0);
  const spills = (part) => part.getBoundingClientRect().bottom > outer.bottom + 0.5;
  return {
    height: outer.height,
    board: game.shadowRoot.querySelector("canvas").offsetHeight,
    buttons: shown.filter((part) => part.matches(".tool")).map(({ part }) => part[1]),
    spilling: shown.filter(spills).map(({ className }) => className),
  };
}

test("in every mode the element is as high as its board and the controls that are named", async () => {
  const board = await addBoard('style="width: 360px"');
  for (const [mode, record, button] of [
    ["play", "", "undo"],
    ["view", "", "next"],
    ["view", NOTES, "next"],
    ["puzzle", NOTES, "next"],
    ["study", NOTES, "next"],
  ]) {
    for (const [controls, more, buttons] of [
      ["none", 0, []],
      ["score", 52, []],
      ["Undo, next", 56, [button]],
      ["score status undo next", 166, [button]],
      ["moves", mode === "study" ? 200 : 100, []],
    ]) {
      await change(board, { mode, controls }, record);
      const expected = { height: 360 + more, board: 360, buttons, spilling: [] };
      expect(await board.run(measure), `${mode} ${controls}`).toEqual(expected);
      expect(await board.part("score").isVisible()).toBe(controls.includes("score"));
    }
  }
});

test("a board alone can be played by pointer and keyboard, and still tells of a failure", async () => {
  const board = await addBoard('controls="none" style="width: 300px" show-search show-forecast');
  await board.exchange();
  expect(await board.canvas.boundingBox()).toEqual(await board.element.boundingBox());
  expect(await board.run(measure)).toMatchObject({ spilling: [] });
  await expectAccessible(board.page);
  await board.page.keyboard.press("Control+z");
  expect(await board.transcript()).toBe("");
  await board.run((game) => {
    game.opponent = () => "a1";
    game.play("f5");
  });
  await board.button("Try again").click();
  expect(await board.run(measure)).toMatchObject({ height: 300, spilling: [] });
});

test("a button that is left out leaves its place to the one that is named", async () => {
  const board = await addBoard(`position="${WIPEOUT}" ply="8" controls="status redo hint"`);
  await board.click("c5");
  expect(await board.run(measure)).toMatchObject({ buttons: ["redo", "hint"] });
  expect(await board.element.locator(".status > button").count()).toBe(0);
  await board.set("controls", "harder play-again");
  expect(await board.element.getByRole("button").allInnerTexts()).toEqual(["Harder"]);
  await board.set("controls", "play-again");
  expect(await board.part("banner").textContent()).toBe("You win, 64–0");
  await board.button("Play again").click();
  await board.set("controls", "score udno");
  expect(await board.part("error").innerText()).toMatch(/^controls must be none, .*not "udno"/);
});

test("each button's part is its English label, in any language, and `controls` knows it", async () => {
  const board = await addBoard(`position="${WIPEOUT}" ply="8"`);
  const buttons = (game) =>
    [...game.shadowRoot.querySelectorAll(".tool, .status > button")].map((button) => ({
      part: [...button.part].at(-1),
      labels: [button.textContent, button.ariaLabel ?? ""].map((label) =>
        label.toLowerCase().replaceAll(" ", "-"),
      ),
    }));
  await board.click("c5");
  for (const mode of ["play", "view", "study", "puzzle"]) {
    await change(board, { mode, lang: "en" });
    const english = await board.run(buttons);
    expect(english.length).toBeGreaterThan(1);
    for (const { part, labels } of english) {
      expect(labels).toContain(part);
      expect(CONTROLS).toContain(part);
    }
    await change(board, { lang: "ja" });
    const parts = (all) => all.map(({ part }) => part);
    expect(parts(await board.run(buttons))).toEqual(parts(english));
  }
});

/** Whether anything is drawn on an empty square: at its centre, and where a ring would be. */
const drawnOn = (board, square) =>
  board.canvas.evaluate((canvas, square) => {
    const unit = canvas.width / 8;
    const [x, y] = [square.charCodeAt(0) - 96.5, square[1] - 0.5];
    const at = (x, y) => `${canvas.getContext("2d").getImageData(x * unit, y * unit, 1, 1).data}`;
    return [at(x, y), at(x + 0.36, y)].map((colour) => colour !== at(6.5, 1.5));
  }, square);

const marked = (board) =>
  board.run((game) =>
    [...game.shadowRoot.querySelectorAll("td")]
      .map(({ ariaLabel }) => ariaLabel.match(/^(..).*, marked(.*)/)?.slice(1))
      .flatMap((match) => match?.join("") ?? []),
  );

test("show-legal turns the dots off, and the words that speak of them", async () => {
  const board = await addBoard('human="both"');
  await expect.poll(() => drawnOn(board, "f5")).toEqual([true, false]);
  await board.set("show-legal", "false");
  await expect.poll(() => drawnOn(board, "f5")).toEqual([false, false]);
  expect(await board.status()).not.toContain("dotted");
  await board.click("f5");
  expect(await board.transcript()).toBe("f5");
});

test("marks are drawn and spoken in every mode, and a bad one is named", async () => {
  const board = await addBoard('position="f5d6" marks="B2, h7:Ab"');
  for (const mode of ["play", "view", "study", "puzzle", "diagram"]) {
    await change(board, { mode });
    await expect.poll(() => drawnOn(board, "b2")).toEqual([false, true]);
    expect(await drawnOn(board, "h7")).toEqual([true, false]);
    if (mode !== "diagram") expect(await marked(board)).toEqual(["b2", "h7 Ab"]);
  }
  expect(await board.canvas.getAttribute("aria-label")).toContain("Marked squares: b2, h7 Ab.");
  for (const bad of ["i9", "a1:long", "a1b2", "be"]) {
    await board.set("marks", `a1 ${bad}`);
    expect(await board.part("error").innerText()).toMatch(new RegExp(`^marks must.*"${bad}"`));
  }
});

test.for([
  ["PGN", "{[%csl Ga1]} 1. f5 {[%csl Rd6,Yf6] [%LB f6:A] [%cal Gd6f4]} d6"],
  ["SGF", "(;GM[2]CR[a1];B[f5]LB[ff:A]TR[d6][z9];W[d6])"],
])("the marks of a record in %s go with their move", async ([, record]) => {
  const board = await addBoard();
  for (const mode of ["view", "study", "puzzle"]) {
    for (const [ply, expected] of [["a1"], ["d6", "f6 A"], []].entries()) {
      await change(board, { mode, ply }, record);
      expect(await marked(board), `${mode} ${ply}`).toEqual(expected);
    }
  }
});

test("each attribute is a property", async () => {
  const board = await addBoard('playouts="2e3" show-flips="false"');
  const found = await board.run((game) => {
    const read = [game.playouts, game.showFlips, game.showLegal, game.human, game.ply, game.game];
    Object.assign(game, { human: "both", position: "f5d6", ply: 1, rotate: 90, sound: true });
    Object.assign(game, { playouts: undefined, showFlips: null, showLegal: false });
    Object.assign(game, { showNumbers: false, controls: ["score", "undo"], blackName: "Ada" });
    const attributes = [...game.attributes].map(({ name, value }) => [name, value]);
    return [read, Object.fromEntries(attributes), game.state.transcript, game.controls];
  });
  expect(found).toEqual([
    [2000, false, true, "black", null, 1],
    {
      ...{ human: "both", position: "f5d6", ply: "1", rotate: "90", sound: "" },
      ...{ "show-legal": "false", controls: "score,undo", "black-name": "Ada" },
    },
    "f5",
    "score undo",
  ]);
});

test("properties that are set before the script arrives are taken up", async () => {
  const page = await embed(`<outflank-game></outflank-game><script>
    const early = { position: "f5", showLegal: false, opponent: () => "f6" };
    Object.assign(document.querySelector("outflank-game"), early)</script>`);
  const board = boardOn(page);
  await expect.poll(board.transcript).toBe("f5f6");
  expect(await board.element.getAttribute("show-legal")).toBe("false");
});

test("diagrams side by side do not widen a phone's page", async () => {
  const diagram = '<outflank-game mode="diagram"></outflank-game>';
  const page = await embed(
    `<div style="display: flex; gap: 8px">${diagram.repeat(2)}</div>
    <div style="display: flex">${`<figure style="margin: 0">${diagram}</figure>`.repeat(3)}</div>
    <div style="display: grid; grid-template-columns: 1fr 1fr">${diagram.repeat(2)}</div>
    <table><tr>${'<td><outflank-game controls="none"></outflank-game>'.repeat(2)}</table>
    <div style="float: left">${diagram}</div>`,
    { viewport: { width: 360, height: 700 } },
  );
  const boxes = await page.evaluate(async () => {
    const games = [...document.querySelectorAll("outflank-game")];
    await Promise.all(games.map(({ ready }) => ready));
    return games.map((game) => [game.offsetWidth, game.offsetHeight]);
  });
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  for (const [width, height] of boxes) expect(Math.abs(width - height)).toBeLessThanOrEqual(1);
  expect([boxes[0][0], boxes.at(-1)[0]]).toEqual([168, 240]);
});

test("a frame passes its events on, but not the words of an error that may quote a file", async () => {
  const intercept = ({ url }, response) => url === "/notes.txt" && response.end("1. f5 a1 d6");
  const { url } = await serveSite({ intercept });
  const queries = ["position=f5&human=both", "human=nobody", "src=notes.txt&mode=view"];
  const page = await visit(
    await serveHost(`<script>log = []; onmessage = ({ data }) => log.push(data)</script>
      ${queries.map((query) => `<iframe src="${url}embed.html?${query}"></iframe>`).join("")}`),
  );
  const details = async (type) =>
    (await page.evaluate("log")).flatMap((data) => (data.type === type ? data.detail : []));
  const board = boardOn(page.frameLocator("iframe >> nth=0"));
  await board.run((game) => game.ready.then(() => game.play("d6")));
  await expect.poll(() => details("outflank-move")).toMatchObject([{ move: "d6", by: "human" }]);
  await expect.poll(() => details("outflank-error")).toHaveLength(2);
  expect((await details("outflank-error")).map(({ message }) => message).sort()).toEqual([
    "The frame shows an error. With src, its text is not passed on.",
    expect.stringMatching(/^human must be/),
  ]);
});
