// Saves of commit fa4a395 hold the page's game with the reader's work, and do not say which is which.
import { expect, test } from "vitest";
import { corrected } from "../../www/library/corrections";
import { annotated } from "./support/annotated.js";
import { cursorOn, sessionOn } from "./support/boards.js";

const settings = { playouts: 50, ms: 1000, human: "both", style: "guided", showSearch: false };

/** Whose game is shown, and whose is within reach, when a page gives `page` to such a save. */
function reopen(cursor, page, isStudy) {
  const saved = { cursor, previous: null, paused: false, settings };
  const given = { game: page.ref.current, ref: page.ref, path: page.path };
  const shown = corrected(saved, { version: 2, settings }, given, isStudy);
  expect(shown.settings).toEqual(settings);
  const whose = (one) => one && (one.ref === page.ref ? "page's" : one === cursor && "reader's");
  return [whose(shown.cursor), whose(isStudy ? shown.outdated : shown.previous) ?? null];
}

const RECORD = "f5 {One.} d6";

test.for([
  ["was only stepped through", [RECORD], RECORD, ["page's", null]],
  ["has a variation", [RECORD, "f5 f6 {Mine.}"], RECORD, ["reader's", null]],
  ["has a longer comment", ["f5 {One. Mine.} d6"], RECORD, ["reader's", null]],
  ["is of a record since corrected", [RECORD], "f5 {Two.} d6", ["page's", "reader's"]],
])("a study that %s", ([, lines, record, expected]) => {
  expect(reopen(annotated(lines), annotated([record]), true)).toEqual(expected);
});

test("a study from which the reader has deleted moves opens as they left it", () => {
  const cursor = annotated(["f5"]);
  const deleted = [{ parent: ["f5"], node: { square: "d6", children: [] }, index: 0 }];
  cursor.ref.current = { ...cursor.ref.current, deleted };
  expect(reopen(cursor, annotated([RECORD]), true)).toEqual(["reader's", null]);
});

test("a game that was played opens whatever the position is now, and one that was not gives way", () => {
  const session = sessionOn(cursorOn("f5d6"), settings);
  session.playAll("c3");
  for (const position of ["", "f5d6", "e6"]) {
    expect(reopen(session.cursor, cursorOn(position), false)).toEqual(["reader's", null]);
  }
  expect(reopen(cursorOn("f5d6"), cursorOn("f5"), false)).toEqual(["page's", "reader's"]);
});
