import { expect, test } from "vitest";
import { addBoard, boardOn, openBoard } from "./support/board.js";
import { BLACK_PASSES, WIPEOUT } from "./support/games.js";
import { serveSite } from "./support/hosts.js";
import { hideTab, visit } from "./support/pages.js";
import { expectLegal } from "./support/referee.js";
import { expectAccessible } from "./support/site.js";

test("a whole game by keyboard, from what the live region says", async () => {
  const board = await openBoard('playouts="10"', { init: hideTab });
  const { keyboard } = board.page;
  await keyboard.press("Tab");
  await keyboard.press("Tab");
  const heard = () => board.element.getByRole("status").textContent();
  const end = await board.playOut("black", async () => {
    const [, square] = (await heard()).match(/Legal moves: (..)/);
    await keyboard.type(square);
    await keyboard.press("Enter");
  });
  expectLegal(end);
  expect(await heard()).toMatch(/played ..\. Turned .*(win|draw)/);
});

test("the grid names its squares, follows the arrows, and takes undo and redo", async () => {
  const board = await addBoard('position="f5" human="both"');
  expect(await board.element.getByRole("gridcell").count()).toBe(64);
  await board.run((game) => game.focus());
  const visited = [];
  for (const key of ["ArrowDown", "End", "ArrowRight", "Control+Home", "f", "5", "ArrowUp"]) {
    await board.page.keyboard.press(key);
    visited.push(await board.run((game) => game.shadowRoot.activeElement.ariaLabel));
  }
  expect(visited).toEqual([
    "d4, white",
    "h4, empty",
    "h4, empty",
    "a1, empty",
    "f1, empty",
    "f5, black, last move",
    "f4, empty, legal move",
  ]);
  for (const [key, transcript] of [
    ["Space", "f5f4"],
    ["Control+z", "f5"],
    ["Control+Shift+z", "f5f4"],
  ]) {
    await board.page.keyboard.press(key);
    expect(await board.transcript()).toBe(transcript);
  }
});

test.for(["light", "dark"])("axe finds nothing in the %s theme", async (colorScheme) => {
  const site = await serveSite();
  const board = boardOn(await visit(site.url, { colorScheme }));
  await board.button("Show search").click();
  await board.exchange();
  await expectAccessible(board.page);
  await board.set("position", WIPEOUT);
  await expectAccessible(board.page);
  await board.page.getByRole("button", { name: "Embed" }).click();
  await board.page.locator("dialog canvas").waitFor();
  await expectAccessible(board.page);
  for (const query of [`mode=view&position=${BLACK_PASSES}`, "human=nobody"]) {
    await board.page.goto(`${site.url}embed.html?${query}`);
    await board.run((game) => game.ready.catch(() => {}));
    await expectAccessible(board.page);
  }
});

test("the site fits phones and desktops without scrolling", async () => {
  const site = await serveSite();
  const board = boardOn(await visit(site.url, { deviceScaleFactor: 2 }));
  await board.turnOf("black");
  const extent = () => [
    document.documentElement.scrollWidth,
    document.documentElement.scrollHeight,
  ];
  for (const [width, height] of [
    [320, 568],
    [390, 664],
    [568, 320],
    [1280, 720],
  ]) {
    await board.page.setViewportSize({ width, height });
    await expect.poll(() => board.page.evaluate(extent)).toEqual([width, height]);
    const box = await board.canvas.boundingBox();
    expect(box.width).toBeGreaterThan(0.8 * Math.min(width, height));
    expect(box.height).toBe(box.width);
    await expect.poll(() => board.canvas.evaluate((canvas) => canvas.width)).toBe(2 * box.width);
  }
});

/** Counts frames and timers, and holds the clock of animations still. */
function watchActivity() {
  window.calls = 0;
  window.now = 0;
  performance.now = () => window.now;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const original = window[name];
    window[`plain_${name}`] = original.bind(window);
    window[name] = (...args) => {
      window.calls++;
      return original(...args);
    };
  }
}

const callsOverTenFrames = (page) =>
  page.evaluate(async () => {
    const before = window.calls;
    for (let frame = 0; frame < 10; frame++) await new Promise(window.plain_requestAnimationFrame);
    return window.calls - before;
  });

test("discs turn over, and then nothing runs", async () => {
  const board = await openBoard("", { init: watchActivity, reducedMotion: "no-preference" });
  await board.run((game) => game.play("f5"));
  await board.turnOf("black");
  expect(await callsOverTenFrames(board.page)).toBeGreaterThan(5);
  const turning = await board.picture();
  await board.page.evaluate("now = 5000");
  await expect.poll(() => callsOverTenFrames(board.page)).toBe(0);
  expect(await board.picture()).not.toBe(turning);
});

test("with reduced motion, a move is drawn at once", async () => {
  const board = await openBoard('human="both"', { init: watchActivity });
  await callsOverTenFrames(board.page);
  const before = await board.picture();
  await board.run((game) => game.play("f5"));
  await expect.poll(() => callsOverTenFrames(board.page)).toBe(0);
  expect(await board.picture()).not.toBe(before);
});
