import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BUTTONS } from "../../www/ui/controls";
import { addBoard, boardOn, embed, openBoard } from "./support/board.js";
import { OPENING_BOARD, WIPEOUT } from "./support/games.js";
import { DIST, fromManual, serveHost, serveSite } from "./support/hosts.js";
import { visit } from "./support/pages.js";

/** The colour at the centre of the empty square b2. */
const felt = (board) =>
  board.canvas.evaluate((canvas) => {
    const at = (canvas.width * 1.5) / 8;
    return [...canvas.getContext("2d").getImageData(at, at, 1, 1).data].slice(0, 3);
  });

test("state, methods and events", async () => {
  const board = await openBoard('human="both"', { reducedMotion: "no-preference" });
  expect(await board.state()).toEqual({
    board: OPENING_BOARD,
    toMove: "black",
    legal: ["d3", "c4", "f5", "e6"],
    transcript: "",
    over: false,
    score: [2, 2],
  });
  const results = await board.run(
    (game, moves) => [
      game.undo(),
      game.play("a1"),
      moves.every((move) => game.play(move)),
      game.state.over,
      game.lastSearch,
    ],
    WIPEOUT.toUpperCase().match(/../g),
  );
  expect(results).toEqual([false, false, true, true, null]);
  const events = await board.events();
  expect(events).toHaveLength(11);
  expect(events[0]).toEqual({ type: "error", message: "a1 is not a legal move." });
  expect(events[2]).toMatchObject({
    move: "f4",
    side: "white",
    by: "human",
    state: { transcript: "e6f4" },
  });
  expect(events[10]).toMatchObject({ type: "end", winner: "black", score: [64, 0] });
});

test("a bad value is shown in the board's place, and the game outlives it", async () => {
  const board = await addBoard('human="both"');
  await board.click("f5");
  const bad = [
    ...["0", "-5", "1.5", "20.000", "10000001", "lots", "0x10"].map((value) => ["playouts", value]),
    ...["mode", "engine-style", "theme", "show-search", "human"].map((name) => [name, "<b>x</b>"]),
  ];
  for (const [name, value] of bad) {
    await board.set(name, value);
    const message = await board.part("error").innerText();
    expect(message).toMatch(new RegExp(`^${name} must be .*"${value}"`));
    expect((await board.events()).at(-1)).toEqual({ type: "error", message });
    await expect(board.run((game) => game.ready)).rejects.toThrow(message);
    await board.set(name, name === "human" ? " Both " : "");
    await board.canvas.waitFor();
  }
  expect(await board.events()).toHaveLength(1 + bad.length);
  expect(await board.transcript()).toBe("f5");
});

test("newGame starts from a position, and a bad one costs nothing", async () => {
  const board = await addBoard('human="both"');
  expect(await board.run((game) => [game.newGame("f5d6"), game.newGame("a1")])).toEqual([
    true,
    false,
  ]);
  expect(await board.transcript()).toBe("f5d6");
  expect(await board.events()).toMatchObject([
    { type: "error", message: expect.stringContaining("move 1, a1") },
  ]);
});

test("an argument of the wrong type is refused by name, and costs nothing", async () => {
  const board = await addBoard('human="both" position="f5"');
  const results = await board.run((game) =>
    [123, game.record, ["d6"], true, Symbol(), Object.create(null), () => {}].flatMap((value) => [
      game.newGame(value),
      game.play(value),
    ]),
  );
  expect(results).toEqual(Array(14).fill(false));
  const messages = (await board.events()).map(({ message }) => message);
  expect(messages.filter((text) => /^(position|square) must be a string/.test(text))).toHaveLength(
    14,
  );
  expect(messages[0]).toBe("position must be a string, but its type is number.");
  expect(await board.transcript()).toBe("f5");
  await board.run((game) => game.play("f5".repeat(1e6)));
  expect((await board.events()).at(-1).message.length).toBeLessThan(100);
});

test("a switch takes its own name, and its button works however it was set", async () => {
  const board = await addBoard('show-search="false" review="review" sound="SOUND"');
  const search = board.button("Show search");
  for (const pressed of ["true", "false"]) {
    await search.press("Enter");
    expect(await search.getAttribute("aria-pressed")).toBe(pressed);
  }
  await board.set("show-search", "show-search");
  expect(await search.getAttribute("aria-pressed")).toBe("true");
  await search.press("Enter");
  expect(await search.getAttribute("aria-pressed")).toBe("false");
  expect(await board.events()).toEqual([]);
});

test("a huge position is refused in a few words", async () => {
  const board = await addBoard();
  await board.run((game) => game.setAttribute("position", "f5".repeat(2_000_000)));
  expect((await board.part("error").innerText()).length).toBeLessThan(200);
});

test("view mode steps through a game from a ply, and takes no moves", async () => {
  const site = await serveSite();
  const board = boardOn(await visit(await serveHost(fromManual("Attributes", site.url))));
  const expectPly = async (ply) => expect(await board.transcript()).toBe(WIPEOUT.slice(0, 2 * ply));
  await board.click((await board.turnOf("black")).legal[0]);
  await expectPly(4);
  for (const [key, ply] of [
    ["ArrowRight", 5],
    ["Home", 0],
    ["End", 9],
    ["ArrowLeft", 8],
  ]) {
    await board.page.keyboard.press(key);
    await expectPly(ply);
  }
  for (const [name, ply] of [
    ["Previous", 7],
    ["Start", 0],
    ["Next", 1],
    ["End", 9],
  ]) {
    await board.button(name).click();
    await expectPly(ply);
  }
  await board.part("ply").fill("3");
  await expectPly(3);
  await board.set("ply", "6");
  await expectPly(6);
  await board.set("ply", "10");
  expect(await board.part("error").innerText()).toContain("from 0 to 9");
  expect(board.page.workers()).toEqual([]);
});

test("a ply belongs to the position that it was set with", async () => {
  const board = await addBoard(`mode="view" position="${WIPEOUT}" ply="8"`);
  for (const [attributes, transcript] of [
    [{ position: "f5d6" }, "f5d6"],
    [{ position: "f5f6e6", ply: "1" }, "f5"],
    [{ position: "f5f6e6" }, "f5"],
    [{ position: WIPEOUT }, WIPEOUT],
    [{ ply: "2", position: "f5f4e3" }, "f5f4"],
    [{ ply: "0" }, ""],
    [{ position: "f5d6" }, ""],
  ]) {
    await board.run((game, attributes) => {
      for (const pair of Object.entries(attributes)) game.setAttribute(...pair);
    }, attributes);
    expect(await board.transcript(), JSON.stringify(attributes)).toBe(transcript);
  }
  expect(await board.events()).toEqual([]);
});

test("a page's writing mode and text styles stop at the element, and hidden always hides it", async () => {
  const element = '<outflank-game style="display: block; width: 400px"></outflank-game>';
  const styles = `writing-mode: vertical-rl; direction: rtl; word-break: break-all;
    text-align-last: justify; font: italic 30px / 3 serif; letter-spacing: 1em`;
  const page = await embed(`${element}<div style="${styles}">${element}</div>`);
  const [plain, styled] = await page.locator("outflank-game").all();
  const layout = async (game) => {
    await game.ready;
    const corner = game.getBoundingClientRect();
    return [...game.shadowRoot.querySelectorAll("[part], p, b")].map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return width ? [x - corner.x, y - corner.y, width, height].map(Math.round) : [];
    });
  };
  expect(await styled.evaluate(layout)).toEqual(await plain.evaluate(layout));
  await plain.evaluate((game) => game.toggleAttribute("hidden"));
  expect(await plain.boundingBox()).toBeNull();
});

test("the canvas follows the theme and the host's custom properties, live", async () => {
  const board = await openBoard();
  const [light, dark] = [
    [0x3a, 0x8c, 0x68],
    [0x2a, 0x77, 0x56],
  ];
  await expect.poll(() => felt(board)).toEqual(light);
  await board.page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => felt(board)).toEqual(dark);
  await board.set("theme", "light");
  await expect.poll(() => felt(board)).toEqual(light);
  await board.page.addStyleTag({ content: fromManual("Appearance") });
  await expect.poll(() => felt(board)).toEqual([0x3b, 0x6e, 0xa5]);
});

test("the manifest lists what the element really has", async () => {
  const manifest = JSON.parse(readFileSync(join(DIST, "custom-elements.json"), "utf8"));
  const [declared] = manifest.modules[0].declarations;
  const names = (list) => list.map(({ name }) => name).sort();
  const board = await addBoard(`position="${WIPEOUT}" show-search`);
  const found = await board.run(async (game, buttons) => {
    const parts = new Set(["notice", "ok", ...buttons]);
    for (const mode of ["play", "view", "bad"]) {
      game.setAttribute("mode", mode);
      await new Promise(requestAnimationFrame);
      for (const { part } of game.shadowRoot.querySelectorAll("[part]:not(.plain, .action)")) {
        parts.add(part[0]);
      }
    }
    const css = [...game.shadowRoot.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText);
    const members = Object.getOwnPropertyNames(game.constructor.prototype);
    return {
      attributes: game.constructor.observedAttributes.toSorted(),
      members: members.filter((name) => !/^(constructor|focus)$|Callback$|-/.test(name)).sort(),
      cssProperties: [...new Set(css.join().match(/--outflank-[\w-]+/g))].sort(),
      cssParts: [...parts].sort(),
    };
  }, Object.values(BUTTONS).flat());
  for (const [kind, list] of Object.entries(found)) expect(names(declared[kind])).toEqual(list);
});
