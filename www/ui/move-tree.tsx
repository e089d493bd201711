// A game's moves with their comments and variations. Each mode that shows it gives it a style.

import { untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Game, lineOf } from "../model/game";
import type { Side } from "../model/line";
import { lineThrough, nodeAt, type Parent, type Path, startsWith } from "../model/tree";
import type { MoveNode } from "../records/record";
import { COMMENT_PART, CommentText } from "./comment";
import { Move, type Reviewed } from "./move";
import type { ViewProps } from "./props";

/** A move on the page takes 13 KB, so a tree that weighs more than this many is folded. */
const MOST_MOVES = 2000;
/** Of a comment, for the same time to lay out. */
const CHARACTERS_A_MOVE = 25;
/** What a folded tree shows of a comment that is not on the board's move. */
const BRIEF_CHARACTERS = 200;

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
    parts.push(<Annotated key={path.length} {...props} node={node} path={path} />);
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
    <Annotated key={path.length} {...props} node={first} path={path} />,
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

function Annotated(props: LineProps & { node: MoveNode; path: Path }) {
  const { session, game, t, reviewed, node, path, current, isFolded } = props;
  const review = untracked(() => reviewed?.(path));
  return (
    <>
      <Move
        t={t}
        class="move"
        ply={path.length}
        side={moverOf(game, node, path)}
        text={node.square + (node.mark ?? review?.mark ?? "")}
        review={review}
        isCurrent={node === current}
        isTabStop={!current && node === game.children[0]}
        onPick={() => session.jumpTo(path)}
      />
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
