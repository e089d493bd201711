import type { Candidate, Scene } from "../../board/scene";
import type { Strings } from "../../strings";
import { hintOf } from "../commentary";
import type { Session } from "../session";

export function sceneOf(session: Session, t: Strings): Scene {
  const { board, legal, toMove, move } = session.game.current;
  return {
    cells: board,
    playable: session.humansTurn ? legal : [],
    mover: toMove,
    lastMove: move,
    hint: hintOf(session),
    candidates: candidatesOf(session, t),
  };
}

function candidatesOf(session: Session, t: Strings): Candidate[] {
  const { showSearch } = session.settings;
  const { thought } = session.thinker;
  if (!thought?.search || (hintOf(session) && !showSearch)) return [];
  const tried = thought.search.moves.filter(({ playouts }) => playouts > 0);
  const most = Math.max(...tried.map(({ playouts }) => playouts));
  const progress = thought.done ? 1 : thought.search.playouts / thought.task.playouts;
  return tried.map(({ move, playouts, winRate }) => ({
    square: move,
    share: (playouts / most) * progress,
    caption: showSearch ? [t.percent(winRate), t.compact(playouts)] : undefined,
  }));
}
