// The playouts that a search gives back: which are on the wall, and how they fit it.

import type { Sample, SearchResult } from "../../engine";
import { Line } from "../../model/line";
import { isAllSampled } from "./account";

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

/**
 * The wall after a later report of the same search, whose newest sample takes another's place.
 * More at once would flicker, and have the browser draw again all the boards between them.
 */
export function refreshed(wall: Sample[], { samples }: SearchResult): Sample[] {
  const newest = samples.at(-1);
  const isShown = ({ line }: Sample) => line.every((move, ply) => move === newest?.line[ply]);
  if (!newest || wall.some(isShown)) return wall;
  return wall.with(Math.floor(Math.random() * wall.length), newest);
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
