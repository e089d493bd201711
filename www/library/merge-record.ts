// The part of merging that concerns moves, notes, tags and the result. merge.ts has the rules.

import { type Parent, samePath } from "../model/tree";
import type { GameRecord, MoveNode, Tag } from "../records/record";

/** Two values for what can have only one. */
class Conflict extends Error {}

function conflict(): never {
  throw new Conflict();
}

function unlessConflict<Result>(merge: () => Result): Result | undefined {
  try {
    return merge();
  } catch (error) {
    if (error instanceof Conflict) return undefined;
    throw error;
  }
}

const movesOf = (nodes: MoveNode[]): unknown[] =>
  nodes.map((node) => [node.square, node.comment, node.mark, node.tags, movesOf(node.children)]);

/** Equal for equal records, in whatever order their fields were set. */
export const contentsOf = ({ start, comment, children, tags, result }: GameRecord) =>
  JSON.stringify([start, comment, tags, result, movesOf(children)]);

const isSameMove = (a: MoveNode, b: MoveNode) =>
  JSON.stringify(movesOf([a])) === JSON.stringify(movesOf([b]));

/** Whether a record has every move, note and tag of another, and its result. */
export function recordHolds(record: GameRecord, part: GameRecord): boolean {
  const both = mergedRecord(record, part);
  return !!both && contentsOf(both) === contentsOf(record);
}

export const moveHolds = (node: MoveNode, part: MoveNode) =>
  !!unlessConflict(() => isSameMove(mergedMove(node, part), node));

/** Nothing, if they have different starts, results, marks on one move or values of one tag. */
export function mergedRecord(kept: GameRecord, other: GameRecord, base?: GameRecord) {
  if (kept.start !== other.start) return undefined;
  return unlessConflict((): GameRecord => {
    const comment = either(kept.comment, other.comment, base?.comment, joined);
    return {
      start: kept.start,
      ...(comment && { comment }),
      children: mergedChildren(kept, other, base),
      tags: mergedTags(kept.tags, other.tags, base?.tags),
      result: either(kept.result, other.result, base?.result) ?? "",
    };
  });
}

function mergedMove(kept: MoveNode, other: MoveNode, base?: MoveNode): MoveNode {
  const comment = either(kept.comment, other.comment, base?.comment, joined);
  const mark = either(kept.mark, other.mark, base?.mark);
  const tags = mergedTags(kept.tags, other.tags, base?.tags);
  return {
    square: kept.square,
    ...(comment && { comment }),
    ...(mark && { mark }),
    ...(tags.length > 0 && { tags }),
    children: mergedChildren(kept, other, base),
  };
}

function mergedChildren(kept: Parent, other: Parent, base?: Parent): MoveNode[] {
  const squaresOf = (parent?: Parent) => parent?.children.map(({ square }) => square) ?? [];
  const [ours, theirs] = [squaresOf(kept), squaresOf(other)];
  const shared = theirs.filter((square) => ours.includes(square));
  // So that a line which comes back takes its old place, and a promotion is not undone.
  const followsOther = samePath(ours, shared) || samePath(ours, squaresOf(base));
  const order = new Set(followsOther ? [...theirs, ...ours] : [...ours, ...theirs]);
  return [...order].flatMap((square) => {
    const [a, b, old] = [kept, other, base].map((parent) =>
      parent?.children.find((child) => child.square === square),
    );
    if (a && b) return mergedMove(a, b, old);
    const only = a ?? b;
    return only && !(old && isSameMove(only, old)) ? only : [];
  });
}

function mergedTags(kept: Tag[] = [], other: Tag[] = [], base: Tag[] = []): Tag[] {
  function among(tags: Tag[]) {
    const keys = new Set(tags.map((tag) => JSON.stringify(tag)));
    return (tag: Tag) => keys.has(JSON.stringify(tag));
  }
  const [isOurs, isTheirs, isOld] = [among(kept), among(other), among(base)];
  const staying = kept.filter((tag) => isTheirs(tag) || !isOld(tag));
  const added = other.filter((tag) => !isOurs(tag) && !isOld(tag));
  const taken = new Set(staying.filter((tag) => !isTheirs(tag)).map(([name]) => name));
  return added.some(([name]) => taken.has(name)) ? conflict() : [...staying, ...added];
}

/** The value that has changed. If both have, `join` decides. */
function either<Value extends string>(
  kept: Value | undefined,
  other: Value | undefined,
  base: Value | undefined,
  join: (kept: Value, other: Value) => Value = conflict,
): Value | undefined {
  if (other === kept || other === base) return kept;
  if (kept === base) return other;
  return kept && other ? join(kept, other) : kept || other;
}

/** By paragraphs, so that comments which go back and forth between devices stop growing. */
function joined(kept: string, other: string): string {
  if (kept.includes(other)) return kept;
  if (other.includes(kept)) return other;
  const known = new Set(kept.split("\n\n"));
  return [kept, ...other.split("\n\n").filter((paragraph) => !known.has(paragraph))].join("\n\n");
}
