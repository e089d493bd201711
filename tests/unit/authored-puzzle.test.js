import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { AuthoredPuzzle, answersAt } from "../../www/features/puzzles/authored-puzzle";
import { annotated, commentsOf } from "./support/annotated.js";
import { sessionOn, squares } from "./support/boards.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function puzzleOf(lines, at = "") {
  const session = sessionOn(annotated(lines, squares(at)), { mode: "puzzle" }, { running: true });
  const puzzle = new AuthoredPuzzle(session, () => 100);
  session.attempt(puzzle.start);
  session.lead(puzzle);
  function play(square) {
    expect(session.play(square)).toBe(null);
    vi.runAllTimers();
    return session.line.transcript;
  }
  return { session, puzzle, play, comments: () => commentsOf(puzzle.notes) };
}

const TIGER = [
  "f5 {Earlier} d6 {Play the Tiger} c3! {Good} d3 {Now c4} c4 f4 {The end}",
  "f5 d6 c5 {Another opening} f4 {Not the Tiger}",
  "f5 d6 c3 f4",
];

test("the board replies from the author's line, whose comments show as they stop telling", () => {
  const { session, puzzle, play, comments } = puzzleOf(TIGER, "f5d6");
  const { game } = session;
  expect([comments(), session.line.line, session.undoPly]).toEqual([
    ["Play the Tiger"],
    "f5d6",
    -1,
  ]);
  expect([play("c3"), comments()]).toEqual(["f5d6c3d3", ["Play the Tiger", "Good"]]);
  expect([play("c4"), puzzle.state]).toEqual(["f5d6c3d3c4f4", "solved"]);
  expect(comments().slice(2)).toEqual(["Now c4", "The end"]);
  expect(session.play("f6")).toBe("notYourTurn");
  expect(session.game).toBe(game);
});

test("a variation explains a wrong try, and can be stepped through", () => {
  const { session, puzzle, play, comments } = puzzleOf(TIGER, "f5d6");
  expect([play("c5"), puzzle.wrongTry.transcript]).toEqual(["f5d6c5", "f5d6c5"]);
  expect(comments()).toEqual(["Play the Tiger", "Another opening", "Not the Tiger"]);
  session.goTo(session.redoPly);
  expect([session.line.transcript, puzzle.human]).toEqual(["f5d6c5f4", "none"]);
});

test("a try that the author did not foresee is wrong, gives nothing away, and alone is taken back", () => {
  const { session, puzzle, play, comments } = puzzleOf(TIGER, "f5d6");
  play("c3");
  expect([play("c5"), puzzle.wrongTry.ply]).toEqual(["f5d6c3d3c5", 5]);
  expect(comments()).not.toContain("Now c4");
  puzzle.retry();
  expect([session.line.line, puzzle.human]).toEqual(["f5d6c3d3", "black"]);
  puzzle.retry();
  expect(session.line.line).toBe("f5d6");
});

test("the solution is the whole line with its comments, and the board does not play it", () => {
  const { session, puzzle, play, comments } = puzzleOf(TIGER, "f5d6");
  play("c5");
  puzzle.reveal();
  session.goTo(session.redoPly);
  vi.runAllTimers();
  expect([session.line.line, session.line.ply]).toEqual(["f5d6c3d3c4f4", 3]);
  expect(comments()).toEqual(["Play the Tiger", "Good", "Now c4", "The end"]);
});

test.for([
  [["f5", "d3"], ["f5"]],
  [
    ["f5", "d3!", "c4!?"],
    ["f5", "d3"],
  ],
  [["f5??", "d3?", "c4", "e6"], ["c4"]],
  [["f5?"], []],
])("the answers in %j are %j", ([lines, answers]) => {
  expect(answersAt(annotated(lines).ref.current).map(({ square }) => square)).toEqual(answers);
});

test("a mirror image of the answer gives way to it", () => {
  const { puzzle, play } = puzzleOf(["f5 d6 c3"]);
  expect([play("c4"), puzzle.wrongTry]).toEqual(["f5d6", undefined]);
});

test("after a pass the same side moves again", () => {
  const line = "d3 c3 b3 b2 f5 a3 a1 c1 e3 d2";
  expect(puzzleOf([line], "d3c3b3b2f5a3").play("a1")).toBe("d3c3b3b2f5a3a1c1e3");
  const { puzzle, play } = puzzleOf([line], "d3c3b3b2f5a3a1");
  expect([play("c1"), puzzle.human]).toEqual(["d3c3b3b2f5a3a1c1", "white"]);
});

test.for([
  ["Which is the Tiger, C3 or c5?", true],
  ["After d6, play c3.", false],
])("the question %j shows at once: %s", ([question, isShown]) => {
  const { comments } = puzzleOf([`f5 d6 {${question}} c3`], "f5d6");
  expect(comments()).toEqual(isShown ? [question] : []);
});

test("a comment on the reader's move offers no choice, and waits if it names the next answer", () => {
  const { play, comments } = puzzleOf(["f5 d6 c3 {Next c4, not c5} d3 {c4 or c5?} c4"], "f5d6");
  play("c3");
  expect(comments()).toEqual(["c4 or c5?"]);
});
