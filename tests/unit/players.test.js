import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Line } from "../../www/model/line";
import { cursorOn, sessionOn } from "./support/boards.js";

/** What the engine has been asked, each with a way to answer it. */
const asked = vi.hoisted(() => []);

vi.mock("../../www/engine", () => {
  const method = (name) => (options) =>
    new Promise((answer, fail) => asked.push({ name, ...options, answer, fail }));
  const [search, analyse] = ["search", "analyse"].map(method);
  return { createEngine: async () => ({ threads: 1, search, analyse, forget() {}, destroy() {} }) };
});

beforeEach(() => void asked.splice(0));

const settle = () => new Promise((resolve) => setTimeout(resolve));

async function running(position, settings, listener) {
  const session = sessionOn(cursorOn(position), settings, { running: true, ...listener });
  onTestFinished(() => {
    session.running = false;
  });
  await settle();
  return session;
}

const searched = (move) => ({ move, style: "guided", playouts: 1, ms: 1, moves: [] });

function analysed(margins) {
  const moves = Object.entries(margins).map(([move, margin]) => ({ move, margin, exact: false }));
  return { move: moves[0].move, line: [moves[0].move], moves };
}

test.for([
  [{ playouts: 500 }, { name: "search", style: "guided", playouts: 500 }],
  [{ style: "classic" }, { name: "search", style: "classic", playouts: 10 }],
  [
    { style: "master", ms: 200 },
    { name: "analyse", ms: 200 },
  ],
])("the opponent %j is asked in its own way", async ([settings, request]) => {
  await running("f5", settings);
  expect(asked).toMatchObject([{ ...request, position: Line.read("f5").current.position }]);
});

test("an answer to a question that has been replaced is never played", async () => {
  const session = await running("f5");
  session.set({ playouts: 50 });
  await settle();
  expect(asked.map(({ signal }) => signal.aborted)).toEqual([true, false]);
  asked[0].answer(searched("d6"));
  asked[1].answer(searched("f6"));
  await settle();
  expect(session.line.transcript).toBe("f5f6");
  expect(session.game.players.white).toEqual([
    { player: { kind: "guided", playouts: 50 }, moves: 1 },
  ]);
});

test("a hint comes from the analysis, however weak the opponent, and plays nothing", async () => {
  const session = await running("f5d6", { playouts: 1 });
  session.hint();
  await settle();
  asked[0].answer(analysed({ c3: 0, c4: 0 }));
  await settle();
  expect(asked).toMatchObject([{ name: "analyse" }]);
  expect([session.engine.lastSearch.move, session.line.transcript]).toEqual(["c3", "f5d6"]);
});

test("Master gives the book a new seed for each move, and a hint leaves nothing to chance", async () => {
  await running("f5", { style: "master" });
  await running("f5", { style: "master" });
  expect(new Set(asked.map(({ seed }) => seed)).size).toBe(2);
  expect(asked.pop().moves).toBe(1);
  (await running("f5d6")).hint();
  await settle();
  expect(asked.pop()).toMatchObject({ moves: "all", seed: undefined });
});

test("new players wait rather than play over moves that were undone", async () => {
  const session = await running("f5d6c3d3", { human: "both" });
  session.goTo(2);
  session.set({ human: "white" });
  await settle();
  expect([asked, session.line.line]).toEqual([[], "f5d6c3d3"]);
  session.paused = false;
  await settle();
  expect(asked).toHaveLength(1);
});

test("a failure is reported once, and a retry asks again", async () => {
  const onFailure = vi.fn();
  const session = await running("f5", {}, { onFailure });
  asked[0].fail(new Error("No engine."));
  await settle();
  session.set({ sound: true });
  await settle();
  expect([onFailure.mock.calls.length, asked.length]).toEqual([1, 1]);
  session.engine.work.retry();
  await settle();
  expect(asked).toHaveLength(2);
});
