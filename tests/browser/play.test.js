import { expect, test } from "vitest";
import { addBoard, boardOn, letEngineWork, openBoard } from "./support/board.js";
import { DRAW, WIPEOUT } from "./support/games.js";
import { serveSite } from "./support/hosts.js";
import { hurry, onEachTask, visit } from "./support/pages.js";
import { expectLegal } from "./support/referee.js";
import { expectAccessible } from "./support/site.js";

const LONG_SEARCH = 'human="white" playouts="10000000"';

test.for([true, false])(
  "a whole game by clicking the site's canvas (isolated: %s)",
  async (isolated) => {
    const site = await serveSite({ isolated, headers: {} });
    const board = boardOn(await visit(site.url));
    const end = await board.playOut("black");
    expectLegal(end);
    expect(await board.status()).toContain(`${Math.max(...end.score)}–${Math.min(...end.score)}`);
    expect((await board.lastSearch()).threads).toBeGreaterThan(1);
    expect(await board.sharesMemory()).toBe(isolated);

    await board.element.locator(".status > button").click();
    // The colours change, so the engine may have opened already.
    expect(await board.transcript()).toMatch(/^([a-h][1-8])?$/);
  },
);

test("a tap plays, and a square that is not legal only says so", async () => {
  const board = await openBoard('human="both"', { hasTouch: true, isMobile: true });
  await board.click("a1", "tap");
  expect(await board.status()).toContain("a1 is not a legal move");
  await board.click("f5", "tap");
  expect(await board.transcript()).toBe("f5");
});

test("the engine plays itself to the end, with an event for each move", async () => {
  const board = await openBoard('human="none" playouts="50"', { init: hurry });
  const end = await board.turnOf("nobody");
  expectLegal(end);
  const events = await board.events();
  expect(events.pop()).toMatchObject({ type: "end", score: end.score });
  expect(events.map(({ move }) => move).join("")).toBe(end.transcript);
  expect(events[0]).toMatchObject({ type: "move", side: "black", by: "engine" });

  await board.button("Undo").dispatchEvent("click");
  await letEngineWork(board.page);
  expect(await board.transcript()).toBe(end.transcript.slice(0, -2));
  await board.button("Resume").dispatchEvent("click");
  expect((await board.turnOf("nobody")).over).toBe(true);
});

test("the choice of sides takes effect at once, and a watched game can be paused", async () => {
  const board = await addBoard('playouts="10"');
  const players = board.element.getByRole("combobox", { name: "Players" });
  await players.selectOption("Play White");
  expect((await board.turnOf("white")).transcript).toHaveLength(2);
  await board.set("playouts", "10000000");
  await players.selectOption("Watch");
  await board.element.getByRole("progressbar").waitFor();
  await board.button("Pause").click();
  await board.set("playouts", "10");
  await letEngineWork(board.page);
  expect(await board.transcript()).toHaveLength(2);
});

test("the slider runs from 1 to 10 million, and changes a search under way", async () => {
  const board = await addBoard(LONG_SEARCH);
  await board.element.getByRole("progressbar").waitFor();
  const slider = board.part("playouts");
  expect(await slider.getAttribute("aria-valuetext")).toMatch(
    /^10,000,000 playouts, Strong, about/,
  );
  await slider.press("Home");
  await board.turnOf("white");
  expect((await board.lastSearch()).playouts).toBe(1);
  expect(await board.part("controls").innerText()).toMatch(/Difficulty 1: Random\s1 playout/);
  await slider.press("End");
  expect(await board.element.getAttribute("playouts")).toBe("10000000");
});

test("three opponents are offered on a phone, each with a line, and Master's slider sets time", async () => {
  const viewport = { width: 360, height: 640 };
  const board = await openBoard('playouts="100"', { viewport, hasTouch: true, isMobile: true });
  async function choose(name) {
    await board.element.getByRole("button", { name: "Opponent" }).tap();
    await board.element.getByText(name, { exact: true }).tap();
    expect(await board.element.getByRole("radio").count()).toBe(0);
    expect(await board.element.getAttribute("engine-style")).toBe(name.toLowerCase());
  }
  expect((await board.exchange()).style).toBe("guided");
  await board.button("Opponent: Guided").tap();
  expect(await board.element.getByRole("radio", { name: /^\w+ ?\w.{20,}\.$/ }).count()).toBe(3);
  await expectAccessible(board.page);
  await board.page.keyboard.press("Escape");
  await choose("Classic");
  expect((await board.exchange()).style).toBe("classic");

  await choose("Master");
  await board.part("playouts").press("Home");
  expect(await board.part("playouts").getAttribute("aria-valuetext")).toBe("0.01 s a move, Master");
  expect(await board.element.getAttribute("ms")).toBe("10");
  expect(await board.element.getAttribute("playouts")).toBe("100");
  expect(await board.exchange()).toMatchObject({ style: "master", depth: expect.any(Number) });
});

test("Master plays a whole game, and can be hurried once it is out of its book", async () => {
  const board = await addBoard(
    'engine-style="master" ms="60000" human="white" show-search position="d3c3b3b2"',
  );
  await board.button("Move now").click();
  await board.turnOf("white");
  await board.set("ms", "10");
  expectLegal(await board.playOut("white"));
});

test("arrowing through Players moves nothing on the way, and Enter goes on", async () => {
  const board = await addBoard('playouts="1"');
  const players = board.element.getByRole("combobox", { name: "Players" });
  await players.press("ArrowDown");
  await letEngineWork(board.page);
  await players.press("ArrowDown");
  expect([await board.element.getAttribute("human"), await board.transcript()]).toEqual([
    "both",
    "",
  ]);
  await players.press("ArrowUp");
  expect(await board.status()).toContain("Press Enter");
  await players.press("Enter");
  await board.turnOf("white");
});

test("changing Players after an undo keeps the moves to redo", async () => {
  const board = await addBoard('position="f5d6c3d3" playouts="1"');
  await board.button("Undo").click();
  await board.element.getByRole("combobox", { name: "Players" }).selectOption("Play White");
  await letEngineWork(board.page);
  expect(await board.run((game) => game.record)).toEqual({ position: "f5d6c3d3", ply: 2 });
  await board.button("Redo").click();
  expect(await board.transcript()).toBe("f5d6c3");
});

test("a proven result is announced only with the search shown, and for as long as it holds", async () => {
  const board = await addBoard(`position="${DRAW.slice(0, 100)}"`);
  await board.button("Hint").click();
  await expect.poll(board.status).toContain("Hint: try");
  expect(await board.element.getByText("with best play.").count()).toBe(0);
  await board.button("Show search").click();
  await expect.poll(board.status).toContain("with best play.");
  const { exact } = await board.lastSearch();
  const winner = exact > 0 ? "Black" : "White";
  expect(await board.status()).toContain(exact ? `${winner} wins by ${Math.abs(exact)}` : "A draw");
  await board.button("Undo").click();
  expect(await board.status()).not.toContain("with best play.");
});

test("a hint that cannot be downloaded says so, and the game goes on", async () => {
  const intercept = ({ url }, response) =>
    /analysis.*wasm/.test(url) && response.writeHead(503).end();
  const board = await openBoard('playouts="100"', { intercept });
  await board.button("Hint").click();
  expect(await board.part("notice").innerText()).toContain("could not be downloaded");
  expect((await board.exchange()).style).toBe("guided");
  expect(await board.part("notice").count()).toBe(0);
});

test("move now cuts a long search short", async () => {
  const board = await addBoard(LONG_SEARCH);
  await board.button("Move now").click();
  const { transcript } = await board.turnOf("white");
  expect(transcript).toBe((await board.lastSearch()).move);
});

test("undo and redo while the engine thinks", async () => {
  const board = await addBoard('playouts="10000000"');
  await board.click("f5");
  await board.element.getByRole("progressbar").waitFor();
  expect(await board.run((game) => [game.play("d6"), game.undo()])).toEqual([false, true]);
  await letEngineWork(board.page);
  expect(await board.transcript()).toBe("");
  await board.set("playouts", "100");
  await board.button("Redo").click();
  await expect.poll(board.transcript).toMatch(/^f5..$/);
});

/** Lists what the page asks of the engine. */
const logTasks = `window.tasks = []; ${onEachTask((task) => tasks.push(task))}`;

test("a hint has its own budget, names a legal square, and plays nothing", async () => {
  const board = await openBoard('position="f5d6" playouts="1" ms="10"', { init: logTasks });
  await board.button("Hint").click();
  await expect.poll(board.status).toContain("Hint: try");
  expect(await board.page.evaluate("tasks")).toMatchObject([
    { kind: "analyse", options: { ms: 500 } },
  ]);
  const { move } = await board.lastSearch();
  expect((await board.state()).legal).toContain(move);
  expect(
    await board.element.getByRole("gridcell", { name: "hint" }).getAttribute("aria-label"),
  ).toContain(move);
  expect(await board.transcript()).toBe("f5d6");
});

test("the values behind a hint are shown at the player's choice", async () => {
  const board = await addBoard();
  const valued = board.element.getByRole("gridcell", { name: /[\d.]+ estimate/ });
  await board.button("Hint").click();
  await expect.poll(board.status).toContain("Hint: try");
  expect(await valued.count()).toBe(0);
  await board.button("Show search").click();
  await expect.poll(() => valued.count()).toBe(4);
});

test("a game left by a slip of the finger can be had back", async () => {
  const board = await addBoard('human="both"');
  await board.click("f5");
  await board.button("New game").dblclick();
  expect(await board.transcript()).toBe("");
  await board.button("Back to last game").click();
  expect(await board.transcript()).toBe("f5");
});

test("new game returns to the host's position, and from there to the opening", async () => {
  const board = await addBoard('position="f5d6" human="both"');
  await board.click("c3");
  for (const transcript of ["f5d6", ""]) {
    await board.button("New game").click();
    expect(await board.transcript()).toBe(transcript);
  }
});

test("new game leaves a finished position for the opening", async () => {
  const board = await addBoard(`position="${WIPEOUT}"`);
  await board.button("Undo").click();
  await board.button("New game").click();
  expect(await board.transcript()).toBe("");
});
