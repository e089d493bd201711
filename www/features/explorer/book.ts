// What the opening book says of the position on the board.

import type { Engine } from "../../engine";
import { EngineTask } from "../../model/engine-task";
import { Line } from "../../model/line";
import type { Session } from "../../model/session";
import { reactive } from "../../platform/signals";

export interface BookMove {
  /** Moves that lead to the same position, turned or mirrored. */
  squares: string[];
  /** The mover's. */
  margin: number;
  reached: Line;
}

/** The best first; none for a position that is not in the book. */
export async function bookMoves(engine: Engine, position: string, signal?: AbortSignal) {
  const line = Line.read(position);
  if (line.over) return [];
  // The book answers any search that is no deeper than its own.
  const { book, moves } = await engine.analyse({ position, depth: 1, moves: "all", signal });
  const equal = new Map<string, BookMove>();
  for (const { move, margin } of book ? moves : []) {
    const reached = line.play(move);
    if (!equal.has(reached.canonical))
      equal.set(reached.canonical, { squares: [], margin, reached });
    equal.get(reached.canonical)?.squares.push(move);
  }
  return [...equal.values()];
}

export class BookLookup {
  found: { position: string; moves: BookMove[] } | undefined;
  readonly work: EngineTask<string>;

  constructor(session: Session) {
    this.work = new EngineTask(
      session,
      () => session.line.current.position,
      async (position, engine, signal) => {
        this.found = { position, moves: await bookMoves(engine, position, signal) };
      },
    );
    reactive(this);
  }
}
