// A game's moves with their comments and variations. Each mode that shows it gives it a style.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Game, lineOf } from "../../model/game";
import type { Side } from "../../model/line";
import { lineThrough, nodeAt, type Path, startsWith } from "../../model/tree";
import type { MoveNode } from "../../records/record";
import type { ViewProps } from "./props";

/** What a review says of a move. */
export interface Reviewed {
  /** Stands in where the move has no mark of its own. */
  mark?: string;
  lost?: string;
  /** For screen readers. */
  spoken?: string;
  grade?: string;
  isEstimate?: boolean;
}

interface TreeProps extends Pick<ViewProps, "session" | "t"> {
  reviewed?(path: Path): Reviewed;
}

type LineProps = TreeProps & { current?: MoveNode };

export function MoveTree(props: TreeProps) {
  const { session, t } = props;
  const { game } = session;
  const current = nodeAt(game, session.place.path);
  // An analysis redraws its board many times a second, and a tree may be large.
  return useMemo(() => {
    const [first, ...others] = game.children;
    return <>{first && line([], first, others, { ...props, current })}</>;
  }, [game, current, t]);
}

/** A line from one move to its end, with each variation after the move that it would replace. */
function line(before: Path, first: MoveNode, rivals: MoveNode[], props: LineProps) {
  const parts: ComponentChildren[] = [];
  let [parent, others] = [before, rivals];
  for (let node: MoveNode | undefined = first; node; [node, ...others] = node.children) {
    const path = [...parent, node.square];
    parts.push(<Move key={path.length} {...props} node={node} path={path} />);
    for (const other of others) {
      const key = `${path.length} ${other.square}`;
      parts.push(<Variation key={key} {...props} parent={parent} first={other} />);
    }
    parent = path;
  }
  return parts;
}

/** Drawn again only if it changes, or holds the move on the board. */
function Variation({ parent, first, ...props }: LineProps & { parent: Path; first: MoveNode }) {
  const { session, t } = props;
  const current = startsWith(session.line.path, [...parent, first.square]) && props.current;
  return useMemo(
    () => <div class="variation">{line(parent, first, [], props)}</div>,
    [first, current, session.game.reviews, t],
  );
}

/** Who makes each move. An edit copies only the nodes on its way, so most stay known. */
const movers = new WeakMap<MoveNode, Side | null>();

function moverOf(game: Game, node: MoveNode, path: Path) {
  if (!movers.has(node)) {
    const { plies } = lineOf(game, lineThrough(game, path));
    let ply = path.length - 1;
    for (let next: MoveNode | undefined = node; next; [next] = next.children) {
      movers.set(next, plies[ply++]?.toMove ?? null);
    }
  }
  return movers.get(node);
}

function Move(props: LineProps & { node: MoveNode; path: Path }) {
  const { session, t, reviewed, node, path, current } = props;
  const { mark = "", lost = "", spoken, grade, isEstimate } = reviewed?.(path) ?? {};
  const side = moverOf(session.game, node, path);
  const written = node.square + (node.mark ?? mark);
  const name = [`${path.length} ${written} ${lost}`.trim(), side && t.sides[side], spoken];
  return (
    <>
      <button
        type="button"
        class={`move ${side}`}
        data-grade={grade}
        data-estimate={isEstimate}
        aria-label={name.filter(Boolean).join(", ")}
        aria-current={node === current}
        tabIndex={node === (current ?? session.game.children[0]) ? 0 : -1}
        onClick={() => session.edit((game) => game, path)}
      >
        <small>{path.length}</small> <i class="disc" />
        {written} {lost && <small class="lost">{lost}</small>}
      </button>
      {node.comment && (
        <p class="note" dir="auto">
          {node.comment}
        </p>
      )}
    </>
  );
}
