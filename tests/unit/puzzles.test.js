import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { choose } from "../../www/features/puzzles/trainer/choose";
import { COLLECTION, dailyId, dayOf, entryOf } from "../../www/features/puzzles/trainer/collection";
import { idOf, positionOf } from "../../www/features/puzzles/trainer/id";
import {
  mergedProgress,
  NO_PROGRESS,
  savedProgress,
} from "../../www/features/puzzles/trainer/progress";
import { withAttempt } from "../../www/features/puzzles/trainer/rating";
import { webStorage } from "./support/storage.js";

afterEach(() => vi.unstubAllGlobals());

const DAY = 20_000;
const [first, second] = COLLECTION.map(({ id }) => id);

/** A player who goes through a series, and wins the puzzles that `wins` says. */
function play(count, wins, { series = "rated", progress = NO_PROGRESS, day = DAY } = {}) {
  const ids = [];
  for (let turn = 0; turn < count; turn++) {
    const id = choose(series, progress, { last: ids.at(-1), day, random: (turn * 0.618) % 1 });
    progress = withAttempt(progress, id, wins(entryOf(id), turn), day);
    ids.push(id);
  }
  return { ids, progress };
}

test("an id gives its position back, and means today what it meant when first shared", () => {
  const file = readFileSync(
    new URL("../../www/features/puzzles/trainer/puzzles.txt", import.meta.url),
    "utf8",
  );
  const positions = file.match(/^.{66}/gm);
  expect(COLLECTION.map(({ id }) => positionOf(id))).toEqual(positions);
  for (const position of [`${"-".repeat(64)} X`, `${"O".repeat(64)} O`]) {
    expect(positionOf(idOf(position))).toBe(position);
  }
  expect(positionOf("rqmnh95qivosmbeggs4d")).toBe(
    "OOOOOOOOXXXOXXXOXXOXOOXOOOXXOOOOOOOXXOOO-OOOOXOOX-OOOOOX--OOOOOX X",
  );
});

test("what is cut off, too large or has no side to move is no id", () => {
  const bad = [
    "",
    first.slice(1),
    `${first}0`,
    `${first.slice(1)}!`,
    "z".repeat(20),
    "0".repeat(20),
  ];
  expect(bad.map(positionOf)).toEqual(bad.map(() => null));
});

test("each day has its own puzzle for over a year, and changes at the visitor's midnight", () => {
  const ids = Array.from({ length: 480 }, (_, day) => dailyId(DAY + day));
  expect(new Set(ids).size).toBe(480);
  expect(new Set(ids.map((id) => entryOf(id).level))).toEqual(new Set([2, 3]));
  const day = dayOf(new Date(2027, 2, 28, 0, 0));
  expect(dayOf(new Date(2027, 2, 28, 23, 59))).toBe(day);
  expect(dayOf(new Date(2027, 2, 29, 0, 0))).toBe(day + 1);
});

test("only the first attempt is rated, and none at a puzzle outside the collection", () => {
  const [won, lost] = [true, false].map((won) => withAttempt(NO_PROGRESS, first, won, DAY));
  expect(won.rating).toBeGreaterThan(NO_PROGRESS.rating);
  expect(lost.rating).toBeLessThan(NO_PROGRESS.rating);
  expect(withAttempt(lost, first, true, DAY)).toEqual({ ...won, rating: lost.rating });
  expect(withAttempt(won, first, false, DAY)).toEqual({ ...lost, rating: won.rating });
  const stranger = idOf(`${"XO".repeat(31)}-- O`);
  const failed = withAttempt(NO_PROGRESS, stranger, false, DAY);
  expect(failed.rating).toBe(NO_PROGRESS.rating);
  expect(choose("rated", failed, { last: "", day: DAY + 1, random: 0 })).toBe(stranger);
});

test.for([600, 1200, 1900])("a player who solves up to %i is soon rated near that", (strength) => {
  const { progress } = play(60, ({ rating }) => rating <= strength);
  expect(Math.abs(progress.rating - strength)).toBeLessThan(200);
});

test("a failed puzzle comes back after five others or on another day, until it is solved", () => {
  const { ids, progress } = play(30, (_, turn) => turn !== 0 && turn !== 6);
  expect([...ids.keys()].filter((turn) => ids[turn] === ids[0])).toEqual([0, 6, 12]);
  expect(new Set(ids).size).toBe(28);
  expect(progress.failed).toEqual([]);

  const yesterday = play(1, () => false);
  expect(play(1, () => true, { ...yesterday, day: DAY + 1 }).ids).toEqual(yesterday.ids);
});

test("failed puzzles never shut new ones out, whether failed again or skipped", () => {
  expect(new Set(play(40, () => false).ids).size).toBeGreaterThanOrEqual(10);
  const { ids, progress } = play(3, () => false);
  const skipTo = (last) => choose("rated", progress, { last, day: DAY + 1, random: 0 });
  expect(ids).not.toContain(skipTo(skipTo("")));
});

test("the failed ones can be gone through in turn", () => {
  const { ids, progress } = play(3, () => false);
  const again = play(4, () => true, { series: "failed", progress }).ids;
  expect(again.slice(0, 3)).toEqual(ids);
  expect(ids).not.toContain(again[3]);
  expect(play(4, () => false, { series: "failed", progress }).ids).toEqual([...ids, ids[0]]);
});

test("a level gives each of its puzzles once, and then goes on", () => {
  const { ids } = play(242, () => true, { series: 4 });
  expect(new Set(ids.map((id) => entryOf(id).level))).toEqual(new Set([4]));
  expect(new Set(ids.slice(0, 240)).size).toBe(240);
});

test("progress from a backup adds its puzzles, and its rating if that rests on more of them", () => {
  const few = play(3, (_, turn) => turn !== 1).progress;
  const many = play(12, (_, turn) => turn % 3 !== 0, { progress: NO_PROGRESS, series: 1 }).progress;
  for (const [kept, other] of [
    [few, many],
    [many, few],
  ]) {
    const both = mergedProgress(kept, other);
    const solved = new Set([...few.solved, ...many.solved]);
    const failed = [...few.failed, ...many.failed].map(({ id }) => id);
    expect([both.rating, new Set(both.solved)]).toEqual([many.rating, solved]);
    expect(new Set(both.failed.map(({ id }) => id))).toEqual(
      new Set(failed.filter((id) => !solved.has(id))),
    );
    expect(mergedProgress(both, other)).toEqual(both);
  }
  const [won, lost] = [true, false].map((won) => withAttempt(NO_PROGRESS, first, won, DAY));
  expect([mergedProgress(won, lost), mergedProgress(lost, won)]).toEqual([
    won,
    { ...won, rating: lost.rating },
  ]);
});

test("damaged progress, and that of a later version, is refused", () => {
  const { progress } = play(4, (_, turn) => turn % 2 === 0);
  function read(data) {
    vi.stubGlobal("localStorage", webStorage({ "outflank-puzzles": JSON.stringify(data) }));
    return savedProgress().read();
  }
  expect(read({ version: 1, ...progress })).toEqual(progress);
  const faults = [{ version: 2 }, { rating: "1" }, { solved: null }, { failed: [null] }];
  for (const fault of [...faults, { failed: [{ id: "x", day: 1, tried: 1 }] }]) {
    expect(read({ version: 1, ...progress, ...fault })).toBe(NO_PROGRESS);
  }
});

test("progress that storage refuses is held, and written with the next that it takes", () => {
  const items = new Map();
  let isFull = true;
  vi.stubGlobal("localStorage", {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (isFull) throw new Error("full");
      items.set(key, value);
    },
  });
  const saved = savedProgress();
  saved.write(withAttempt(saved.read(), first, true, DAY));
  expect(saved.unsaved.solved).toEqual([first]);
  isFull = false;
  saved.write(withAttempt(saved.read(), second, true, DAY));
  expect(saved.unsaved).toBeNull();
  expect(savedProgress().read().solved).toEqual([first, second]);
});
