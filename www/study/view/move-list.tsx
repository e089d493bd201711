import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { MARKS, studyWords } from "../../analysis/words";
import { type Game, lineOf } from "../../model/game";
import type { Side } from "../../model/line";
import { lineThrough, type Path, startsWith } from "../../model/tree";
import { signed } from "../../play/commentary";
import type { MoveNode } from "../../records/record";
import { Title } from "./annotations";
import type { StudyProps } from "./props";

export function MoveList(props: StudyProps) {
  const { study, session, t } = props;
  const { game } = session;
  const { node } = study;
  const words = studyWords(t);
  const list = useRef<HTMLElement>(null);
  // Not scrollIntoView, which would scroll the host's page too.
  useLayoutEffect(() => {
    const box = list.current;
    const move = box?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!box) return;
    const top = (move?.offsetTop ?? 0) - box.scrollTop;
    if (top < 0 || top > box.clientHeight - 30) box.scrollTop += top - box.clientHeight / 2;
  }, [session.line, game.reviews]);
  // The analysis redraws the study many times a second, and a tree may be large.
  const moves = useMemo(() => {
    const [first, ...others] = game.children;
    return first ? line([], first, others, { ...props, current: node }) : <p>{words.noMoves}</p>;
  }, [game, node, t]);
  return (
    <nav ref={list} class="moves" aria-label={words.moves}>
      <Title {...props} />
      {moves}
    </nav>
  );
}

type ListProps = StudyProps & { current?: MoveNode };

/** A line from one move to its end, with each variation after the move that it would replace. */
function line(before: Path, first: MoveNode, rivals: MoveNode[], props: ListProps) {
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
function Variation({ parent, first, ...props }: ListProps & { parent: Path; first: MoveNode }) {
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

function Move({
  study,
  session,
  t,
  node,
  path,
  current,
}: ListProps & { node: MoveNode; path: Path }) {
  const { grade, discs } = study.momentAt(path) ?? {};
  const side = moverOf(session.game, node, path);
  const written = node.square + (node.mark ?? (grade ? MARKS[grade] : ""));
  const lost = discs ? signed(-discs) : "";
  const isEstimate = !!grade && discs === undefined;
  const name = [
    `${path.length} ${written} ${lost}`.trim(),
    side && t.sides[side],
    grade && studyWords(t).review.grades[grade],
    isEstimate && t.kinds.estimate,
  ];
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
        onClick={() => study.goTo(path)}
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
