// The playouts that a search gives back: which are on the wall, and how they fit it.

import type { Sample, SearchResult } from "../../engine";
import { Line } from "../../model/line";
import { isAllSampled } from "./account";

/** More would make the wall flicker, and take time from the search. */
const REPLACED_AT_ONCE = 2;
const SMALLEST_PX = 18;
const LARGEST_PX = 84;

/** A sample as a game from the position that was searched, at its end. */
export const gameOf = (from: Line, { line }: Sample) =>
  Line.read(`${from.current.position} ${line.filter((move) => move !== "pass").join("")}`);

/** If they are all there, those of each move stand together, and the best move's come first. */
export function arranged(search: SearchResult): Sample[] {
  if (!isAllSampled(search)) return search.samples;
  const rank = ({ line }: Sample) => search.moves.findIndex(({ move }) => move === line[0]);
  return search.samples.toSorted((a, b) => rank(a) - rank(b) || b.margin - a.margin);
}

/** The wall after a later report of the same search, whose newest samples each take another's place. */
export function refreshed(wall: Sample[], search: SearchResult): Sample[] {
  const shown = new Set(wall.map(({ line }) => `${line}`));
  const next = [...wall];
  for (const sample of search.samples.slice(-REPLACED_AT_ONCE)) {
    if (!shown.has(`${sample.line}`)) next[Math.floor(Math.random() * next.length)] = sample;
  }
  return next;
}

interface Room {
  width: number;
  height: number;
  gap: number;
  /** The height of the words under each board. */
  caption: number;
}

/** The largest boards of which all fit the room, or else as many small ones as do. */
export function layoutOf(wanted: number, { width, height, gap, caption }: Room) {
  for (let count = wanted; count > 0; count--) {
    const layouts = Array.from({ length: count }, (_, index) => {
      const rows = index + 1;
      const columns = Math.ceil(count / rows);
      const [across, down] = [(width + gap) / columns, (height + gap) / rows - caption];
      return { count, columns, size: Math.floor(Math.min(across - gap, down - gap, LARGEST_PX)) };
    });
    const best = layouts.reduce((best, layout) => (layout.size > best.size ? layout : best));
    if (best.size >= SMALLEST_PX) return best;
  }
  return { count: 0, columns: 1, size: 0 };
}
