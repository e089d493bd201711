// A game's moves with their comments and variations. Each mode that shows it gives it a style.

import { untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Game, lineOf } from "../../model/game";
import type { Side } from "../../model/line";
import { lineThrough, nodeAt, type Parent, type Path, startsWith } from "../../model/tree";
import type { MoveNode } from "../../records/record";
import { COMMENT_PART, CommentText } from "./comment";
import type { ViewProps } from "./props";

/** A move on the page takes 13 KB, so a tree that weighs more than this many is folded. */
const MOST_MOVES = 2000;
/** Of a comment, for the same time to lay out. */
const CHARACTERS_A_MOVE = 25;
/** What a folded tree shows of a comment that is not on the board's move. */
const BRIEF_CHARACTERS = 200;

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

/** The parts read no signal, or every change would draw each of them again. */
type LineProps = TreeProps & { game: Game; here: Path; current?: MoveNode; isFolded: boolean };

/** It looks no further than it must. */
function isLarge(game: Game): boolean {
  let weight = 0;
  function outweighs({ comment = "", children }: Parent): boolean {
    weight += 1 + Math.min(comment.length, COMMENT_PART) / CHARACTERS_A_MOVE;
    return weight > MOST_MOVES || children.some(outweighs);
  }
  return outweighs(game);
}

export function MoveTree(props: TreeProps) {
  const { session, t } = props;
  const { game } = session;
  const here = session.place.path;
  const current = nodeAt(game, here);
  // An analysis redraws its board many times a second, and a tree may be large.
  return useMemo(() => {
    const [first, ...others] = game.children;
    return (
      <>
        {first &&
          line([], first, others, { ...props, game, here, current, isFolded: isLarge(game) })}
      </>
    );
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

/**
 * Drawn again only if it changes, or holds the move on the board. In a folded tree, any other is
 * only its first move.
 */
function Variation({ parent, first, ...props }: LineProps & { parent: Path; first: MoveNode }) {
  const { game, here, t, isFolded } = props;
  const path = [...parent, first.square];
  const current = startsWith(here, path) && props.current;
  const stub = () => [
    <Move key={path.length} {...props} node={first} path={path} />,
    first.children.length > 0 && "…",
  ];
  return useMemo(
    () => (
      <div class="variation">{isFolded && !current ? stub() : line(parent, first, [], props)}</div>
    ),
    [first, current, isFolded, game.reviews, t],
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
  const { session, game, t, reviewed, node, path, current, isFolded } = props;
  const {
    mark = "",
    lost = "",
    spoken,
    grade,
    isEstimate,
  } = untracked(() => reviewed?.(path)) ?? {};
  const side = moverOf(game, node, path);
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
        tabIndex={node === (current ?? game.children[0]) ? 0 : -1}
        onClick={() => session.jumpTo(path)}
      >
        <small>{path.length}</small> <i class="disc" />
        {written} {lost && <small class="lost">{lost}</small>}
      </button>
      {node.comment && (
        <p class="note" dir="auto">
          <CommentText
            text={node.comment}
            t={t}
            most={isFolded && node !== current ? BRIEF_CHARACTERS : undefined}
          />
        </p>
      )}
    </>
  );
}
