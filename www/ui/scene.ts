import { type Candidate, changedSquares, indexOf, type Scene } from "../board/scene";
import { progressOf } from "../model/engine-player";
import type { Session } from "../model/session";
import { hintOf } from "./commentary";
import { pointersOn } from "./pointers";

export function sceneOf(session: Session): Scene {
  const { board, legal, toMove, move } = session.line.current;
  return {
    cells: board,
    playable: session.humansTurn ? legal : [],
    mover: toMove,
    lastMove: move,
    hint: hintOf(session),
    candidates: candidatesOf(session),
  };
}

/** A scene as the player has chosen to see the board. */
export function withBoardOptions(scene: Scene, session: Session): Scene {
  const { settings, line, place } = session;
  const { board, legal } = line.current;
  const flips = (square: string) =>
    changedSquares(board, legal.includes(square) ? line.play(square).current.board : board).filter(
      (index) => index !== indexOf(square),
    );
  // A mode may show a position of its own, of which the line says nothing.
  const isOfLine = scene.cells === board;
  return {
    rotate: settings.rotate,
    isDotless: !settings.showLegal,
    pointers: pointersOn(session, isOfLine && line === place),
    numbered: isOfLine && settings.showNumbers ? line.path : undefined,
    flips: isOfLine && settings.showFlips ? flips : undefined,
    ...scene,
  };
}

function candidatesOf(session: Session): Candidate[] {
  const { job } = session.engine;
  const search = job?.search;
  if (!search || hintOf(session)) return [];
  const progress = progressOf(job);
  if (search.style === "master") {
    return search.moves.map(({ move }, rank) => ({ square: move, share: progress / (rank + 1) }));
  }
  const tried = search.moves.filter(({ playouts }) => playouts > 0);
  const most = Math.max(...tried.map(({ playouts }) => playouts));
  return tried.map(({ move, playouts }) => ({ square: move, share: (playouts / most) * progress }));
}
