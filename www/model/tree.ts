// A tree of moves. Nothing here changes one: an edit copies the nodes on its way, and shares the rest.

import type { MoveNode } from "../records/record";

/** The squares from the start to a move, without passes. */
export type Path = readonly string[];

/** A move, or the game at the root. */
export type Parent = Pick<MoveNode, "children" | "comment">;

export const startsWith = (path: Path, start: Path) =>
  start.every((square, ply) => square === path[ply]);

/** How many moves two paths have in common. */
export function sharedLength(a: Path, b: Path): number {
  const ply = a.findIndex((square, ply) => square !== b[ply]);
  return ply < 0 ? a.length : ply;
}

export const samePath = (a: Path, b: Path) => a.length === b.length && startsWith(a, b);

/** The moves along a path, for as far as the tree has them. */
export function nodesOn(root: Parent, path: Path): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (const square of path) {
    const node = (nodes.at(-1) ?? root).children.find((child) => child.square === square);
    if (!node) break;
    nodes.push(node);
  }
  return nodes;
}

export const nodeAt = (root: Parent, path: Path): MoveNode | undefined =>
  nodesOn(root, path)[path.length - 1];

/** The move, or the start of the game, at which a line stands; nothing if the tree lacks it. */
export const parentAt = (root: Parent, { path }: { path: Path }): Parent | undefined =>
  path.length > 0 ? nodeAt(root, path) : root;

/** The path to the next or the previous alternative to a move, if there is one. */
export function sibling(root: Parent, path: Path, step: 1 | -1): Path | undefined {
  const parent = path.slice(0, -1);
  const { children } = nodeAt(root, parent) ?? root;
  const index = children.findIndex(({ square }) => square === path.at(-1));
  const other = index < 0 ? undefined : children[index + step];
  return other && [...parent, other.square];
}

/** As much of a path as the tree has, and then that line to its end. By default, the main line. */
export function lineThrough(root: Parent, path: Path = []): string[] {
  const nodes = nodesOn(root, path);
  for (let [next] = (nodes.at(-1) ?? root).children; next; [next] = next.children) nodes.push(next);
  return nodes.map(({ square }) => square);
}

/** Replaces the move at the end of a path, adding the moves that the tree lacks as variations. */
export function edit<Root extends Parent>(
  root: Root,
  [square, ...rest]: Path,
  change: <Node extends Parent>(node: Node) => Node,
): Root {
  if (square === undefined) return change(root);
  const old = root.children.find((child) => child.square === square);
  const node = edit(old ?? { square, children: [] }, rest, change);
  if (node === old) return root;
  const children = old
    ? root.children.map((child) => (child === old ? node : child))
    : [...root.children, node];
  return { ...root, children };
}

/** The same for a path that has a move, and so ends at one. */
export const editMove = <Root extends Parent>(
  root: Root,
  path: Path,
  change: (node: MoveNode) => MoveNode,
) =>
  edit(root, path.slice(0, -1), (parent) => ({
    ...parent,
    children: parent.children.map((node) => (node.square === path.at(-1) ? change(node) : node)),
  }));

export const addLine = <Root extends Parent>(root: Root, path: Path) =>
  edit(root, path, (node) => node);

/** Makes the line through a path the main one. */
export function promote<Root extends Parent>(root: Root, [square, ...rest]: Path): Root {
  const node = root.children.find((child) => child.square === square);
  if (!node) return root;
  const others = root.children.filter((child) => child !== node);
  return { ...root, children: [promote(node, rest), ...others] };
}

/** Drops the last move of a path, and all that follows it. */
export const prune = <Root extends Parent>(root: Root, path: Path) =>
  edit(root, path.slice(0, -1), (parent) => ({
    ...parent,
    children: parent.children.filter(({ square }) => square !== path.at(-1)),
  }));

/** A move that was pruned with all that followed it, and where it was. */
export interface Deletion {
  parent: Path;
  node: MoveNode;
  index: number;
  /** The line that was played, if another move took this one's place in it. */
  played?: Path;
}

/** Puts a pruned move back under `parent`, at its old place. What was entered since is kept too. */
export const graft = <Root extends Parent>(root: Root, parent: Path, node: MoveNode, at: number) =>
  edit(root, parent, (old) => ({ ...old, children: withChild(old.children, node, at) }));

function withChild(children: MoveNode[], node: MoveNode, at: number): MoveNode[] {
  const twin = children.find(({ square }) => square === node.square);
  const others = children.filter((child) => child !== twin);
  const merged = twin && {
    ...node,
    ...twin,
    children: node.children.reduce(withChild, twin.children),
  };
  return [...others.slice(0, at), merged ?? node, ...others.slice(at)];
}

/** The path to the first move of the innermost variation that holds `path`; null on the main line. */
export function variationOf(root: Parent, path: Path): Path | null {
  const nodes = nodesOn(root, path);
  const ply = nodes.findLastIndex((node, ply) => (nodes[ply - 1] ?? root).children[0] !== node);
  return ply < 0 ? null : path.slice(0, ply + 1);
}
