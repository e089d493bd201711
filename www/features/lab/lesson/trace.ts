// One playout of a real search, cut into the steps that the lesson shows.

import type { Side } from "../../../board/scene";
import type { Explanation, TreeNode } from "../../../engine";
import { Line, opponentOf } from "../../../model/line";
import { t, words } from "../words";
import { figuresOf, nameOf } from "./terms";

const say = words.lesson;

export interface Step {
  tree: TreeNode;
  /** The moves from the root that the search has chosen so far. */
  path: string[];
  /** The play from the root, as far as this step has taken it. */
  game: Line;
  words: string;
  /** What hangs below the path's leaf: the random game. */
  tail?: string;
  /** What each side's nodes on the path have just gained. */
  gains?: Record<Side, number>;
}

export const childOf = (node: TreeNode | undefined, move: string) =>
  node?.children.find((child) => child.move === move);

const nodeAt = (tree: TreeNode, path: string[]) => path.reduce<TreeNode | undefined>(childOf, tree);

/** The steps, in the order of their names. `root` is a position with no pass pending. */
export function stepsOf(root: string, explanation: Explanation): Step[] {
  const { before, after, path, game: random } = explanation;
  const play = (moves: string[]) =>
    Line.read(`${root} ${moves.filter((move) => move !== "pass").join("")}`);
  const grows = !nodeAt(before, path);
  const selected = grows ? path.slice(0, -1) : path;
  const grown = withNewNodes(before, after);
  const [leaf, end] = [play(path), play([...path, ...random])];
  const gain = (side: Side) => (end.winner ? Number(end.winner !== opponentOf(side)) : 0.5);
  const [black, white] = end.current.score;
  const result = t.sentence(
    end.winner ? t.wins(end.winner, Math.max(black, white), Math.min(black, white)) : t.draw,
  );
  const tail = words.paragraph(say.randomMoves(random.length), result);

  return [
    { tree: before, path: [], game: play([]), words: say.start(before.playouts) },
    { tree: before, path: selected, game: play(selected), words: selection(before, selected) },
    { tree: grown, path, game: leaf, words: expansion(grown, selected, path, leaf.over) },
    {
      tree: grown,
      path,
      game: end,
      tail,
      words: leaf.over
        ? words.paragraph(say.nothingToPlay, result)
        : words.paragraph(say.simulate, tail),
    },
    {
      tree: after,
      path,
      game: end,
      tail,
      gains: { black: gain("black"), white: gain("white") },
      words: say.backUp(end.winner && t.sides[end.winner]),
    },
  ];
}

/** The tree as it was, with the nodes that it has grown since, as yet untried. */
function withNewNodes(before: TreeNode, after: TreeNode): TreeNode {
  const children = after.children.map((child, index) => {
    const old = before.children[index];
    if (old) return withNewNodes(old, child);
    return { ...child, playouts: 0, wins: 0, mean: 0, bonus: Infinity };
  });
  return { ...before, children };
}

function selection(tree: TreeNode, selected: string[]) {
  const [move = ""] = selected;
  const first = childOf(tree, move);
  const figures = first?.playouts ? figuresOf(first) : null;
  return words.paragraph(
    say.select,
    figures ? say.tried(move, figures.mean, figures.bonus) : say.untried(move),
    selected.length > 1 ? say.wayDown(selected.map(nameOf)) : "",
  );
}

function expansion(tree: TreeNode, selected: string[], path: string[], over: boolean) {
  const leaf = nameOf(selected.at(-1));
  if (path.length === selected.length) return over ? say.ends(leaf) : say.firstVisit(leaf);
  return say.grows(leaf, nodeAt(tree, selected)?.children.length ?? 0, nameOf(path.at(-1)));
}
