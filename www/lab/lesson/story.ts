// One playout of a real search, cut into the steps that the lesson shows.

import type { Side } from "../../board/scene";
import type { Explanation, TreeNode } from "../../engine";
import { Line, opponentOf } from "../../model/line";
import { count, t } from "../words";

export const STEP_NAMES = ["Start", "Select", "Expand", "Simulate", "Back up"] as const;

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
export function tell(root: string, explanation: Explanation): Step[] {
  const { before, after, path, game: random } = explanation;
  const play = (moves: string[]) =>
    Line.read(`${root} ${moves.filter((move) => move !== "pass").join("")}`);
  const grows = !nodeAt(before, path);
  const selected = grows ? path.slice(0, -1) : path;
  const grown = withNewNodes(before, after);
  const [leaf, end] = [play(path), play([...path, ...random])];
  const gain = (side: Side) => (end.winner ? Number(end.winner !== opponentOf(side)) : 0.5);
  const [black, white] = end.current.score;
  const result = end.winner
    ? t.wins(end.winner, Math.max(black, white), Math.min(black, white))
    : t.draw;
  const tail = `${count(random.length, "random move")}. ${result}.`;

  return [
    {
      tree: before,
      path: [],
      game: play([]),
      words:
        `The tree holds ${t.playouts(before.playouts)} from this position. ` +
        "Play a move on the board to study another.",
    },
    { tree: before, path: selected, game: play(selected), words: selection(before, selected) },
    { tree: grown, path, game: leaf, words: expansion(grown, selected, path, leaf.over) },
    {
      tree: grown,
      path,
      game: end,
      tail,
      words: leaf.over
        ? `There is nothing left to play. ${result}.`
        : `Both sides play at random to the end, outside the tree: ${tail}`,
    },
    {
      tree: after,
      path,
      game: end,
      tail,
      gains: { black: gain("black"), white: gain("white") },
      words: `Every node on the path counts one more playout, and ${
        end.winner ? `${t.sides[end.winner]}’s moves count a win` : "half a win for the draw"
      }. Then the bonuses change.`,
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
  const reason = first?.playouts
    ? `${move} has ${first.mean.toFixed(2)} + ${first.bonus.toFixed(2)}`
    : `${move} is untried, so its bonus is infinite`;
  const rest = selected.length > 1 ? ` The way down is ${selected.join(", ")}.` : "";
  return `At each level, take the move with the highest mean + bonus. At the top, ${reason}.${rest}`;
}

function expansion(tree: TreeNode, selected: string[], path: string[], over: boolean) {
  const leaf = selected.at(-1);
  if (path.length > selected.length) {
    const replies = nodeAt(tree, selected)?.children.length ?? 0;
    return (
      `This is the second visit to ${leaf}, so it grows ${count(replies, "node")}, ` +
      `one for each reply. The search goes on into the first, ${path.at(-1)}.`
    );
  }
  if (over) return `The game ends at ${leaf}, so there is nothing to add.`;
  return `This is the first visit to ${leaf}, so nothing is added. A leaf grows on its second.`;
}
