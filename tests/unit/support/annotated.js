// Annotated games for tests, written a line at a time.
import { Cursor } from "../../../www/model/cursor";
import { gameFrom } from "../../../www/model/game";
import { edit } from "../../../www/model/tree";

/** A cursor on a game whose lines each run from the start, as in "{Intro} f5 d6?! {Why} c3". */
export function annotated(lines, path = []) {
  let record = { start: "", children: [], tags: [], result: "" };
  for (const line of lines) {
    const here = [];
    for (const [, square, mark, comment] of line.matchAll(/([a-h][1-8])([!?]*)|\{(.*?)\}/g)) {
      if (square) here.push(square);
      const notes = { ...(mark && { mark }), ...(comment && { comment }) };
      record = edit(record, here, (node) => ({ ...node, ...notes }));
    }
  }
  return Cursor.on(gameFrom(record), path);
}

export const commentsOf = (notes) => notes.flatMap(({ comment }) => comment ?? []);
