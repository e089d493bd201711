// A page's own player in the engine's place, and what a puzzle tells its page.
import { expect, test } from "vitest";
import { addBoard, openBoard } from "./support/board.js";
import { drawAfter } from "./support/games.js";
import { hurry } from "./support/pages.js";
import { expectLegal } from "./support/referee.js";
import { libraryOf } from "./support/site.js";

const errors = async (board) => (await board.events()).flatMap(({ message }) => message ?? []);

/** Seats a player that leaves each question open in `turns`. */
const seatSlowPlayer = (board) =>
  board.run((game) => {
    window.turns = [];
    game.opponent = (turn) => new Promise((answer, fail) => turns.push({ ...turn, answer, fail }));
  });

const asked = (board, count) => expect.poll(() => board.run(() => turns.length)).toBe(count);

test("it plays a whole game with no engine and no slider, and null gives the seat back", async () => {
  const board = await openBoard('storage-key="k" style="width: 400px"', { init: hurry });
  await board.run((game) => {
    game.opponent = ({ state }) => ` ${state.legal.splice(0).at(-1).toUpperCase()} `;
  });
  expect(await board.part("playouts").count()).toBe(0);
  expect((await board.element.boundingBox()).height).toBe(566);
  const end = await board.playOut("black", ([move]) => board.run((g, it) => g.play(it), move));
  expectLegal(end);
  const moves = (await board.events()).filter(({ type }) => type === "move");
  for (const { side, by } of moves) expect(by).toBe(side === "white" ? "engine" : "human");
  expect(await errors(board)).toEqual([]);
  expect(board.page.workers()).toEqual([]);
  expect(await board.button(/^Harder/).count()).toBe(0);
  const whites = async () => (await libraryOf(board.page, "k"))[0].players.white;
  await expect.poll(whites).toMatchObject([{ player: { kind: "bot" } }]);

  await board.run((game) => Object.assign(game, { opponent: null }).newGame());
  expect((await board.exchange()).playouts).toBe(10);
  expect(await board.part("playouts").count()).toBe(1);
});

test("a bad answer or an exception is reported, costs nothing, and can be tried again", async () => {
  const board = await addBoard('position="f5"');
  await seatSlowPlayer(board);
  const cases = [
    [(turn) => turn.answer("a1"), 'answered "a1", which is not a legal move'],
    [(turn) => turn.answer("d6c3"), 'answered "d6c3"'],
    [(turn) => turn.answer("pass"), 'answered "pass"'],
    [(turn) => turn.answer(), 'answered "undefined"'],
    [(turn) => turn.answer(["d6"]), 'answered "[object]"'],
    [(turn) => turn.fail(new TypeError("<b>no</b>")), "could not move (TypeError: <b>no</b>)"],
    [(turn) => turn.fail(Object.create(null)), "could not move ([object])"],
  ];
  for (const [index, [act, words]] of cases.entries()) {
    await asked(board, index + 1);
    await board.page.evaluate(`(${act})(turns.at(-1))`);
    expect(await board.part("notice").innerText()).toContain(words);
    expect((await errors(board)).slice(index)).toEqual([expect.stringContaining(words)]);
    expect(await board.transcript()).toBe("f5");
    await board.button("Try again").click();
  }
  await board.run((game) => {
    game.opponent = () => JSON.parse("{");
  });
  expect(await board.part("notice").innerText()).toContain("SyntaxError");
  await board.run((game) => {
    game.opponent = () => "d6";
    game.opponent = "random";
  });
  await expect.poll(board.transcript).toBe("f5d6");
  expect((await errors(board)).at(-1)).toMatch(/^opponent must be a function or null.*string/);
  expect(await board.part("notice").count()).toBe(0);
});

test("an answer that comes after Undo is reported and not played, even if it would be legal", async () => {
  const board = await addBoard();
  await seatSlowPlayer(board);
  for (const [index, square] of ["f5", "f5", "e6"].entries()) {
    await board.run((game, square) => [game.undo(), game.play(square)], square);
    await asked(board, index + 1);
  }
  const aborted = await board.run(() => {
    turns[0].answer("d6");
    turns[1].fail(turns[1].signal.reason);
    turns[2].answer("f4");
    return turns.map(({ signal }) => signal.aborted);
  });
  expect(aborted).toEqual([true, true, false]);
  await expect.poll(board.transcript).toBe("e6f4");
  expect(await errors(board)).toEqual([expect.stringContaining('"d6" came too late')]);
});

test("only a change of position, player or page withdraws the question", async () => {
  const board = await addBoard('position="f5"');
  await seatSlowPlayer(board);
  await asked(board, 1);
  const aborted = await board.run(async (game) => {
    Object.assign(game, { playouts: 500, theme: "dark", marks: "a1", opponent: game.opponent });
    await new Promise(requestAnimationFrame);
    const before = turns.map(({ signal }) => signal.aborted);
    game.remove();
    return [before, turns.map(({ signal }) => signal.aborted)];
  });
  expect(aborted).toEqual([[false], [true]]);
});

/** Logs each attempt's end, and returns a function that reads the log. */
async function attemptsOn(board) {
  await board.run((game) => {
    window.attempts = [];
    game.addEventListener("outflank-puzzle", ({ detail: { solved, state } }) =>
      attempts.push(`${solved} ${state.transcript.slice(-4)}`),
    );
  });
  return () => board.run(() => attempts);
}

test("an author's puzzle tells of each attempt once", async () => {
  const board = await addBoard('mode="puzzle" position="f5d6"');
  const attempts = await attemptsOn(board);
  await board.run((game) => {
    game.innerHTML = '<script type="text/plain">1. f5 d6 2. c3 (2. c5 f4) d3 3. c4</script>';
    return game.ready;
  });
  await board.click("c5");
  await board.button("Next").click();
  await board.button("Try again").click();
  await board.click("c3");
  await board.turnOf("black");
  await board.click("c4");
  await board.button("Solution").click();
  expect(await attempts()).toEqual(["false d6c5", "true d3c4"]);
  await board.button("Try again").click();
  await board.button("Solution").click();
  expect((await attempts()).slice(2)).toEqual(["false f5d6"]);
});

test("so does a puzzle that the engine judges, which may stand at the end of a record", async () => {
  const position = drawAfter(59);
  const board = await addBoard(`mode="puzzle" position="${position}"`);
  const attempts = await attemptsOn(board);
  await board.run((game, position) => {
    game.innerHTML = `<script type="text/plain">${position}</script>`;
    return game.ready;
  }, position);
  const { transcript, legal } = await board.state();
  expect(transcript).toBe(position);
  await board.click(legal[0]);
  await expect.poll(attempts).toEqual([`true ${drawAfter(60).slice(-4)}`]);
  await board.button("Solution").click();
  await board.button("Next").waitFor();
  expect(await attempts()).toHaveLength(1);
});
