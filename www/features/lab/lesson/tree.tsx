// The tree, a level to a row. One branch is open at a time, and the others are folded into fans.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../../../board/scene";
import type { TreeNode } from "../../../engine";
import { opponentOf } from "../../../model/line";
import { t, words } from "../words";
import { figuresOf, nameOf } from "./terms";
import { childOf, type Step } from "./trace";
import { useOverride } from "./use-override";

interface Level {
  nodes: TreeNode[];
  /** The moves down to these nodes' parent, and where that stands across the drawing. */
  above: string[];
  from: string;
  mover: Side;
}

const centreOf = (index: number, count: number) => `${(100 * (index + 0.5)) / count}%`;

const startsWith = (moves: string[], start: string[]) =>
  start.every((move, depth) => move === moves[depth]);

function levelsOf(root: TreeNode, open: string[], first: Side): Level[] {
  const levels: Level[] = [];
  let [parent, from, mover] = [root as TreeNode | undefined, "50%", first];
  while (parent?.children.length) {
    const nodes = parent.children;
    const depth = levels.length;
    levels.push({ nodes, above: open.slice(0, depth), from, mover });
    parent = childOf(parent, open[depth] ?? "");
    if (parent) from = centreOf(nodes.indexOf(parent), nodes.length);
    mover = opponentOf(mover);
  }
  return levels;
}

export function Tree({ step }: { step: Step }) {
  const [open, setOpen] = useOverride(step, step.path);
  const levels = levelsOf(step.tree, open, step.game.at(0).current.toMove ?? "black");
  const widest = Math.max(...levels.map(({ nodes }) => nodes.length));
  const leaves = levels.at(-1)?.nodes ?? [];
  const leaf = leaves.findIndex(({ move }) => move === step.path.at(-1));

  // A narrow screen scrolls sideways to the newest choice.
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    const newest = [...(box?.querySelectorAll("[aria-current=true]") ?? [])].at(-1)?.parentElement;
    if (box && newest)
      box.scrollLeft = newest.offsetLeft + (newest.offsetWidth - box.clientWidth) / 2;
  }, [step]);

  return (
    <div class="search-tree">
      <p class="aside">{words.lesson.legend}</p>
      <div class="scroller" ref={scroller}>
        <div class="levels" style={{ "--widest": widest }}>
          <p class="root">{words.lesson.rootOf(t.playouts(step.tree.playouts))}</p>
          {levels.map((level) => (
            <Row key={level.above.length} {...{ level, step, open }} onOpen={setOpen} />
          ))}
          {step.tail && open.join() === step.path.join() && (
            <>
              <svg class="branches" aria-hidden="true">
                <line class="chosen random" x1={centreOf(leaf, leaves.length)} x2="50%" y2="100%" />
              </svg>
              <p class="tail">{step.tail}</p>
            </>
          )}
        </div>
      </div>
    </div>
  );
}

interface RowProps {
  level: Level;
  step: Step;
  open: string[];
  onOpen(moves: string[]): void;
}

function Row({ level: { nodes, above, from, mover }, step, open, onOpen }: RowProps) {
  const movesTo = ({ move }: TreeNode) => [...above, move ?? ""];
  const isChosen = (node: TreeNode) => startsWith(step.path, movesTo(node));
  return (
    <>
      <svg class="branches" aria-hidden="true">
        {nodes.map((node, index) => (
          <line
            key={node.move}
            class={isChosen(node) ? "chosen" : undefined}
            x1={from}
            x2={centreOf(index, nodes.length)}
            y2="100%"
          />
        ))}
      </svg>
      <ul aria-label={words.lesson.movesOf(t.sides[mover], above.map(nameOf))}>
        {nodes.map((node) => {
          const opened = startsWith(open, movesTo(node));
          const gain = isChosen(node) ? step.gains?.[mover] : undefined;
          return (
            <li key={node.move}>
              <button
                type="button"
                aria-current={isChosen(node)}
                aria-expanded={node.children.length > 0 ? opened : undefined}
                onClick={() => onOpen(opened ? above : movesTo(node))}
              >
                <span class={`disc ${mover}`}>{nameOf(node.move)}</span>
                {gain !== undefined && <span class="gain">+{halves(gain)}</span>}
                <Terms node={node} />
              </button>
              {!opened && <FoldedChildren size={node.children.length} />}
            </li>
          );
        })}
      </ul>
    </>
  );
}

const halves = (wins: number) => String(wins).replace(/^0\.5|\.5/, "½");

function Terms({ node }: { node: TreeNode }) {
  const { wins, playouts } = node;
  const { mean, bonus, sum } = figuresOf(node);
  return (
    <>
      <span class="record">{`${halves(wins)}/${playouts}`}</span>
      <span>{playouts > 0 ? mean : "–"}</span>
      <span>+{bonus}</span>
      <b>
        <span class="unseen">=</span>
        {sum}
      </b>
    </>
  );
}

/** A short line for each of a folded node's children. */
function FoldedChildren({ size }: { size: number }) {
  const lines = Array.from(
    { length: size },
    (_, index) => `M16 0L${(32 * (index + 0.5)) / size} 9`,
  );
  return (
    <svg class="fan" aria-hidden="true">
      <path d={lines.join("")} />
    </svg>
  );
}
