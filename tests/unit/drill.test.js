import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { drillNotes } from "../../www/features/study/drill/notes";
import { GAP } from "../../www/features/study/drill/schedule";
import { Study } from "../../www/features/study/study";
import { Line } from "../../www/model/line";
import { annotated, commentsOf } from "./support/annotated.js";
import { randomFrom, sessionOn, squares } from "./support/boards.js";

vi.mock("../../www/ui/pace", () => ({ pauseAfter: () => 100 }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function drillOf(lines, side, { at = "", fromPlace = false } = {}) {
  const session = sessionOn(annotated(lines, squares(at)), { mode: "study" }, { running: true });
  const study = new Study(session);
  session.lead(study);
  study.startDrill();
  const { drill } = study;
  /** Does something, lets the board finish, and returns the moves that are on it. */
  const then = (act) => {
    act();
    vi.runAllTimers();
    return session.line.transcript;
  };
  drill.reset(fromPlace);
  then(() => drill.start(side));
  return {
    session,
    study,
    drill,
    schedule: drill.run?.schedule,
    play: (square) => then(() => expect(session.play(square)).toBe(null)),
    nextLine: () => then(() => drill.nextLine()),
    comments: () => commentsOf(drillNotes(drill, session)),
  };
}

test("the board plays each of its variations, its mistakes and unanswered moves too", () => {
  const { drill, schedule, play, nextLine } = drillOf(
    ["f5 d6 c3 d3", "f5 f6? e6", "f5 f4"],
    "black",
  );
  expect([play("f5"), play("c3"), drill.isAtLineEnd]).toEqual(["f5d6", "f5d6c3d3", true]);
  expect([nextLine(), play("e6"), drill.isComplete]).toEqual(["f5f6", "f5f6e6", false]);
  expect([nextLine(), drill.isComplete]).toEqual(["f5f4", true]);
  expect([schedule.found, schedule.total, schedule.missed.size]).toEqual([3, 3, 0]);
});

test("any of the user's moves is right, and what follows the others is drilled too", () => {
  const { drill, play, nextLine } = drillOf(["f5 d6 c3 d3", "f5 f6 e6 f4"], "white");
  expect([play("f6"), play("f4"), nextLine(), play("d3")].at(-2)).toBe("f5d6c3");
  expect([drill.isComplete, drill.run.schedule.missed.size]).toEqual([true, 0]);
});

test.for([
  [
    ["f5 d6", "f5 f6!?", "f5 f4?"],
    ["d6", "f6"],
  ],
  [["f5 d6??", "f5 f6?!", "f5 f4"], ["f4"]],
  [["f5 d6?", "f5 f6?!"], ["f6"]],
  [["f5 d6? c3 d3"], undefined],
])("the answers in %j are %j", ([lines, answers]) => {
  expect(drillOf(lines, "white").drill.question?.answers.map(({ square }) => square)).toEqual(
    answers,
  );
});

test("a miss is taken back and explained, counts once, and comes back after other moves", () => {
  const lines = ["f5 d6 {Perpendicular} c3 d3 c4 f4 f6 f3 e6 e7", "f5 f4? {Parallel}", "d3 c5"];
  const { session, drill, schedule, play, nextLine, comments } = drillOf(lines, "white");
  expect([play("f4"), drill.showsAnswer]).toEqual(["f5", true]);
  expect(comments()).toEqual(["Parallel", "Perpendicular"]);
  expect([play("f6"), schedule.toRepeat]).toEqual(["f5", 1]);
  for (const square of squares("d6d3f4f3e7")) play(square);
  expect([schedule.found, nextLine(), drill.showsAnswer, comments()]).toEqual([4, "f5", false, []]);
  drill.showAnswer();
  expect([play("d6"), nextLine(), play("c5"), nextLine()]).toEqual(["f5d6", "d3", "d3c5", "f5"]);
  play("d6");
  expect([drill.isComplete, schedule.found, schedule.missed.size]).toEqual([true, 6, 1]);
  expect(session.play("c3")).toBe("notYourTurn");
});

test("a mirror image of the study's move is right, and gives way to it", () => {
  const { schedule, play } = drillOf(["f5 d6 c3"], "black");
  expect([play("d3"), schedule.found, schedule.toRepeat]).toEqual(["f5d6", 1, 0]);
});

test("lines that transpose share their answers, and are asked once", () => {
  const [one, other] = ["f5 d6 c3 d3 c4", "f5 d6 c4 d3 c3"];
  expect(Line.read(one).current.position).toBe(Line.read(other).current.position);
  const { drill, schedule, play, nextLine } = drillOf([`${one} f4`, `${other} b3`], "white");
  for (const square of squares("d6d3b3")) play(square);
  expect([nextLine(), play("d3"), drill.isComplete]).toEqual(["f5d6c4", "f5d6c4d3", true]);
  expect([schedule.total, schedule.missed.size]).toEqual([4, 0]);
});

test("after a pass the same side moves again, be that the user or the board", () => {
  const line = "d3 c3 b3 b2 f5 a3 a1 c1 e3 d2";
  expect(Line.read(line).plies[8].passed).toBe("black");
  const white = drillOf([line], "white", { at: "d3c3b3b2f5a3a1", fromPlace: true });
  expect([white.play("c1"), white.session.humansTurn]).toEqual(["d3c3b3b2f5a3a1c1", true]);
  const black = drillOf([line], "black", { at: "d3c3b3b2f5a3", fromPlace: true });
  expect([black.play("a1"), black.session.humansTurn]).toEqual(["d3c3b3b2f5a3a1c1e3", true]);
});

test("a comment waits for the answer, and for every move that it names", () => {
  const line =
    "{Intro} f5 {Usual} d6 {Take the corner of the square} c3 {Then Ｃ４} d3 c4 {The Tiger}";
  const { play, comments } = drillOf([line], "black");
  expect(comments()).toEqual([]);
  play("f5");
  expect(comments()).toEqual(["Intro", "Usual"]);
  play("c3");
  expect(comments().slice(2)).toEqual(["Take the corner of the square"]);
  play("c4");
  expect(comments().slice(3)).toEqual(["Then Ｃ４", "The Tiger"]);
});

test("a drill waits while the board is off the page, and ends if the study moves on", () => {
  const { session, study } = drillOf(["f5 d6 c3"], "black");
  session.play("f5");
  session.running = false;
  vi.runAllTimers();
  expect([session.line.transcript, session.undoPly, session.redoPly]).toEqual(["f5", -1, -1]);
  session.running = true;
  vi.runAllTimers();
  expect(session.line.transcript).toBe("f5d6");
  session.edit((game) => game, ["f5"]);
  expect([study.drill, session.line]).toEqual([null, session.place]);
});

test("leaving while the board is about to move adds nothing to the study", () => {
  const { session, study } = drillOf(["f5 d6 c3"], "black", { at: "f5d6c3" });
  const { game } = session;
  session.play("f5");
  study.endDrill();
  vi.runAllTimers();
  expect(session.game).toBe(game);
  expect(session.line.transcript).toBe("f5d6c3");
});

test("a drill that was left can be gone on with, until the study's moves change", () => {
  const { session, study, play } = drillOf(["f5 d6 c3 d3 c4"], "black");
  play("f5");
  study.endDrill(["f5"]);
  study.startDrill();
  study.drill.resume(study.drill.unfinished);
  vi.runAllTimers();
  expect([session.line.transcript, study.drill.run.schedule.found]).toEqual(["f5d6", 1]);
  study.endDrill();
  session.play("f6");
  study.startDrill();
  expect(study.drill.unfinished).toBe(null);
});

/** Lines that branch off one another, some with a move that is marked as a mistake. */
function randomLines({ below, pick }) {
  const lines = [[]];
  for (let count = 0; count < 12; count++) {
    const from = pick(lines);
    const moves = from.slice(0, below(from.length + 1));
    for (let more = 1 + below(7); more > 0; more--) {
      moves.push(pick(Line.read(moves.join("")).current.legal));
    }
    lines.push(moves);
  }
  return lines.map((moves) => moves.map((square) => square + (below(25) ? "" : "?")).join(" "));
}

/** The positions in the tree where a side has a move to find, without following transpositions. */
function questionsIn({ children }, side, line = Line.read("")) {
  const isAsked = line.current.toMove === side;
  const moves = children.filter(({ mark }) => !isAsked || !mark);
  const later = moves.flatMap((node) => questionsIn(node, side, line.play(node.square)));
  return isAsked && moves.length > 0 ? [line.current.position, ...later] : later;
}

test.for([1, 2, 3, 4, 5, 6, 7, 8])(
  "each position is asked until it is found unaided (%i)",
  (seed) => {
    const random = randomFrom(seed);
    const side = seed % 2 ? "black" : "white";
    const { session, drill, schedule, play, nextLine } = drillOf(randomLines(random), side);
    const { game, place } = session;
    const asked = [];
    for (let steps = 0; !drill.isComplete && steps < 500; steps++) {
      if (drill.isAtLineEnd) {
        nextLine();
        continue;
      }
      const { position } = session.line.current;
      const isMiss = !random.below(3);
      asked.push({ position, isMiss });
      if (isMiss) drill.showAnswer();
      play(random.pick(drill.question.answers).square);
    }
    const found = asked.filter(({ isMiss }) => !isMiss).map(({ position }) => position);
    expect(drill.isComplete).toBe(true);
    expect(new Set(found)).toEqual(new Set(questionsIn(game, side)));
    expect([found.length, schedule.found]).toEqual([schedule.total, schedule.total]);
    // A miss comes back early only once there is nothing new left to ask.
    const positions = asked.map(({ position }) => position);
    const lastNew = positions.findLastIndex((one, turn) => positions.indexOf(one) === turn);
    for (const [turn, position] of positions.slice(0, lastNew).entries()) {
      expect(positions.slice(Math.max(0, turn - GAP), turn)).not.toContain(position);
    }
    expect(session.game).toBe(game);
    expect(session.place).toBe(place);
  },
);
