// Cases that other programs have got wrong, as a player meets them.
import { expect, test } from "vitest";
import { letEngineWork, openBoard } from "./support/chromium.js";
import { BLACK_PASSES, BLACK_PASSES_LATE, DRAW, EDGE_FLIP, WIPEOUT } from "./support/games.js";

test("a pass is not the end", async () => {
  const board = await openBoard(`position="${BLACK_PASSES_LATE}" human="both"`);
  const state = await board.state();
  expect(state).toMatchObject({ over: false, toMove: "white", legal: ["c3", "g3", "b4"] });
  expect(await board.status()).toContain("Black has no move, so White plays again.");
});

test("a flip does not wrap around the edge", async () => {
  const board = await openBoard(`position="${EDGE_FLIP.slice(0, -2)}" human="both"`);
  await board.click("g2");
  expect((await board.state()).score).toEqual([15, 9]);
  expect(await board.element.getByRole("status").textContent()).toContain("Turned f3, e4.");
});

test("the engine passes without playing for the person, and undo crosses the pass", async () => {
  const board = await openBoard(`position="${BLACK_PASSES}" human="white"`);
  const waiting = { transcript: BLACK_PASSES, toMove: "white", legal: ["e3", "f6"] };
  await letEngineWork(board.page);
  expect(await board.state()).toMatchObject(waiting);
  expect(await board.status()).toContain("Black has no move, so you play again.");

  await board.click("e3");
  await board.turnOf("white");
  await board.button("Undo").click();
  await letEngineWork(board.page);
  expect(await board.state()).toMatchObject(waiting);
});

test("the person passes, is told, and can undo and redo past it", async () => {
  const board = await openBoard(`position="${BLACK_PASSES}" playouts="10000000"`);
  expect(await board.status()).toContain("You have no move, so White plays again.");
  await board.set("playouts", "10");
  const { transcript } = await board.turnOf("black");
  expect(await board.status()).toContain("You had no move");
  await board.button("Undo").click();
  expect(await board.transcript()).toBe(BLACK_PASSES.slice(0, 12));
  await board.button("Redo").click();
  expect(await board.transcript()).toBe(transcript);
});

test("a wipe-out ends at once and scores 64-0, also as a start position", async () => {
  const board = await openBoard(`position="${WIPEOUT}"`);
  const end = { over: true, toMove: null, legal: [], score: [64, 0] };
  const state = await board.state();
  expect(state).toMatchObject(end);
  expect(state.board.replaceAll("-", "")).toBe("X".repeat(13));
  await board.set("position", `${state.board} O`);
  expect(await board.state()).toMatchObject({ ...end, board: state.board, transcript: "" });
  // Nobody here played it.
  expect(await board.status()).toContain("Black wins, 64–0.");
});

test("a game with an unwritten pass loads, and is a draw for both sides", async () => {
  const board = await openBoard(`position="${DRAW}"`);
  expect(await board.state()).toMatchObject({ score: [32, 32], transcript: DRAW.toLowerCase() });
  for (const side of ["black", "white"]) {
    await board.set("human", side);
    expect(await board.status()).toContain("A draw, 32–32.");
  }
});

test("an illegal move is refused by number and square", async () => {
  const board = await openBoard('position="f5d6a1"');
  expect(await board.part("error").innerText()).toMatch(/move 3.*a1/i);
  expect(await board.canvas.count()).toBe(0);
});

test("a move after stepping back replaces the old line", async () => {
  const board = await openBoard('position="f5d6" human="both"');
  await board.button("Undo").click();
  await board.click("f6");
  expect(await board.transcript()).toBe("f5f6");
  expect(await board.run((game) => [game.record.position, game.redo()])).toEqual(["f5f6", false]);
});

test("stepping back at once from the end stays put", async () => {
  const before = WIPEOUT.slice(0, -2);
  const board = await openBoard(`position="${before}"`, { reducedMotion: "no-preference" });
  await board.run((game) => game.play("c5") && game.undo());
  await letEngineWork(board.page);
  expect(await board.state()).toMatchObject({ transcript: before, over: false });
  expect(await board.part("banner").count()).toBe(0);
});

test.for(["black", "white", "both"])("a pass notice fits a 240 px board (%s)", async (human) => {
  const board = await openBoard(
    `position="${BLACK_PASSES}" human="${human}" playouts="10000000" style="width: 240px"`,
  );
  const spills = await board.run((game) => {
    const outside = (inner, outer) =>
      inner.left < outer.left ||
      inner.right > outer.right ||
      inner.top < outer.top ||
      inner.bottom > outer.bottom;
    const box = (selector) => game.shadowRoot.querySelector(selector).getBoundingClientRect();
    return [outside(box(".words"), box(".status")), outside(box(".banner"), box("canvas"))];
  });
  expect(spills).toEqual([false, false]);
});

test("positions are read as people type them", async () => {
  const board = await openBoard('mode="view"');
  for (const position of [
    "F5 D6 C3",
    "1. F5 D6\n2. C3",
    "f5, d6, c3",
    "ｆ５ｄ６ｃ３",
    "\uFEFFf5d6c3\r\n",
  ]) {
    await board.set("position", "");
    await board.set("position", position);
    expect(await board.transcript(), position).toBe("f5d6c3");
  }
});
