// The squares that an author points out, in the `marks` attribute or in a record.

import { FILES, type Pointer } from "../board/scene";
import type { Session } from "../model/session";
import { nodeAt } from "../model/tree";
import type { Tag } from "../records/record";

/** As many as a square has room for. */
export const MOST_LETTERS = 3;

/** By the letter before each square of PGN's `[%csl Gd3,Re4]`. */
const COLOURS: Record<string, string> = { G: "#8ef0a0", R: "#ff6b5e", Y: "#ffe14d", B: "#7cc4ff" };

/** Reads `h8` or `h8:A`. SGF may also write a square's row as a letter: `hh`. */
export function readPointer(item: string): Pointer | undefined {
  const [, file, row, text] = item.match(/^([a-h])([1-8a-h])(?::(.*))?$/i) ?? [];
  if (!file || !row) return undefined;
  const rank = FILES.indexOf(row.toLowerCase()) + 1 || row;
  return { square: `${file.toLowerCase()}${rank}`, text };
}

function pointersIn([name, value]: Tag): Pointer[] {
  if (name === "csl") {
    return value.split(/[\s,]+/).flatMap((item) => {
      const pointer = readPointer(item.slice(1));
      return pointer ? { ...pointer, colour: COLOURS[item.charAt(0)] } : [];
    });
  }
  // SGF's label, circle, square, triangle and cross.
  const pointer = /^(LB|CR|SQ|TR|MA)$/.test(name) && readPointer(value.trim());
  if (!pointer) return [];
  return [{ ...pointer, text: [...(pointer.text ?? "")].slice(0, MOST_LETTERS).join("") }];
}

/** What is on the board. A record's own are left out if they might give an answer away. */
export function pointersOn({ game, line, settings }: Session, withRecords = true): Pointer[] {
  // What a record says of its start is among the tags of the game.
  const tags = withRecords && (line.ply > 0 ? nodeAt(game, line.path) : game)?.tags;
  const given = settings.marks.split(" ").flatMap((item) => readPointer(item) ?? []);
  const all = [...(tags || []).flatMap(pointersIn), ...given];
  const bySquare = new Map<string, Pointer>();
  for (const pointer of all) {
    const before = bySquare.get(pointer.square);
    bySquare.set(pointer.square, { ...before, ...pointer, text: pointer.text || before?.text });
  }
  return [...bySquare.values()];
}
