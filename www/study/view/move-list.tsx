import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { branchOf, type Node } from "../lines";
import type { StudyProps } from "./props";
import { MARKS, signed, studyWords } from "./words";

export function MoveList(props: StudyProps) {
  const { study, t } = props;
  const words = studyWords(t);
  const list = useRef<HTMLElement>(null);
  // Not scrollIntoView, which would scroll the host's page too.
  useLayoutEffect(() => {
    const box = list.current;
    const move = box?.querySelector<HTMLElement>('[aria-current="true"]');
    if (!box) return;
    const top = (move?.offsetTop ?? 0) - box.scrollTop;
    if (top < 0 || top > box.clientHeight - 30) box.scrollTop += top - box.clientHeight / 2;
  }, [study.node, study.review?.findings]);
  const [first] = study.lines.root.children;
  return (
    <>
      {branchOf(study.node) && (
        <div class="variation-tools">
          <button type="button" class="plain" onClick={() => study.promoteVariation()}>
            {words.promote}
          </button>
          <button type="button" class="plain" onClick={() => study.deleteVariation()}>
            {words.deleteVariation}
          </button>
        </div>
      )}
      <nav ref={list} class="moves" aria-label={words.moves}>
        {first ? line(first, props) : <p>{words.noMoves}</p>}
      </nav>
    </>
  );
}

/** A line from one move to its end, with each variation after the move that it would replace. */
function line(first: Node, props: StudyProps): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  for (let node: Node | undefined = first; node; [node] = node.children) {
    parts.push(<Move key={node.transcript} {...props} node={node} />);
    const [main, ...others] = node.parent?.children ?? [];
    for (const other of main === node ? others : []) {
      parts.push(
        <div key={other.transcript} class="variation">
          {line(other, props)}
        </div>,
      );
    }
  }
  return parts;
}

function Move({ study, t, node }: StudyProps & { node: Node }) {
  const { grade, discs } = study.momentAt(node) ?? {};
  const current = study.node === node;
  const words = studyWords(t);
  const written = node.square + (grade ? MARKS[grade] : "");
  const lost = discs ? signed(-discs) : "";
  const name = [
    `${node.ply} ${written} ${lost}`.trim(),
    node.side && t.sides[node.side],
    grade && words.review.grades[grade],
  ];
  return (
    <button
      type="button"
      class={`move ${node.side}`}
      data-grade={grade}
      aria-label={name.filter(Boolean).join(", ")}
      aria-current={current}
      tabIndex={current || (node.ply === 1 && !study.node.parent) ? 0 : -1}
      onClick={() => study.goTo(node)}
    >
      <small>{node.ply}</small> <i class="disc" />
      {written} {lost && <small class="lost">{lost}</small>}
    </button>
  );
}
