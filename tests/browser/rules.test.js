// Cases that other programs have got wrong, as a player meets them.
import { expect, test } from "vitest";
import { addBoard, letEngineWork, openBoard } from "./support/board.js";
import { BLACK_PASSES, WIPEOUT } from "./support/games.js";

test("the engine passes without playing for the person, and undo crosses the pass", async () => {
  const board = await addBoard(`position="${BLACK_PASSES}" human="white"`);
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
  const board = await addBoard(`position="${BLACK_PASSES}" playouts="10000000"`);
  expect(await board.status()).toContain("You have no move, so White plays again.");
  await board.set("playouts", "10");
  const { transcript } = await board.turnOf("black");
  expect(await board.status()).toContain("You had no move");
  await board.button("Undo").click();
  expect(await board.transcript()).toBe(BLACK_PASSES.slice(0, 12));
  await board.button("Redo").click();
  expect(await board.transcript()).toBe(transcript);
});

test("an illegal move is refused by number and square", async () => {
  const board = await addBoard('position="f5d6a1"');
  expect(await board.part("error").innerText()).toMatch(/move 3.*a1/i);
  expect(await board.canvas.count()).toBe(0);
});

test("stepping back at once from the end stays put", async () => {
  const before = WIPEOUT.slice(0, -2);
  const board = await openBoard(`position="${before}"`, { reducedMotion: "no-preference" });
  await board.run((game) => game.play("c5") && game.undo());
  await letEngineWork(board.page);
  expect(await board.state()).toMatchObject({ transcript: before, over: false });
  expect(await board.part("banner").count()).toBe(0);
});

test("a pass notice fits a 240 px board, whoever passes", async () => {
  const board = await addBoard(
    `position="${BLACK_PASSES}" human="both" playouts="10000000" style="width: 240px"`,
  );
  const spills = (game) => {
    const outside = (inner, outer) =>
      inner.left < outer.left ||
      inner.right > outer.right ||
      inner.top < outer.top ||
      inner.bottom > outer.bottom;
    const box = (selector) => game.shadowRoot.querySelector(selector).getBoundingClientRect();
    return [outside(box(".words"), box(".status")), outside(box(".banner"), box("canvas"))];
  };
  for (const human of ["both", "white", "black"]) {
    await board.set("human", human);
    expect(await board.run(spills), human).toEqual([false, false]);
  }
});
