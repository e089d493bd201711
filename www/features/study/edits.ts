// Changes to a study's moves that can be undone.

import { type Game, lineOf, wasPlayedHere } from "../../model/game";
import { Line } from "../../model/line";
import * as tree from "../../model/tree";
import { type Deletion, type Path, startsWith } from "../../model/tree";
import type { MoveNode } from "../../records/record";

const MOST_DELETIONS = 100;

function deletionOf(game: Game, path: Path): Deletion | undefined {
  const node = tree.nodeAt(game, path);
  const parent = path.slice(0, -1);
  const siblings = (tree.nodeAt(game, parent) ?? game).children;
  return node && { parent, node, index: siblings.indexOf(node) };
}

function without(game: Game, deletion: Deletion): Game {
  const deleted = [...(game.deleted ?? []), deletion].slice(-MOST_DELETIONS);
  return { ...tree.prune(game, [...deletion.parent, deletion.node.square]), deleted };
}

/** Without the last move of a path, and all that follows it. */
export function withoutMove(game: Game, path: Path): Game {
  const deletion = deletionOf(game, path);
  return deletion ? without(game, deletion) : game;
}

/** Each line that follows a position, for as far as it is legal there. */
function stillLegal(position: string, nodes: MoveNode[]): MoveNode[] {
  const here = Line.read(position);
  return nodes
    .filter(({ square }) => here.current.legal.includes(square))
    .map((node) => ({
      ...node,
      children: stillLegal(here.play(node.square).current.position, node.children),
    }));
}

/**
 * With `square` in place of the last move of a path, and all that is still legal after it. In a
 * record this corrects the game that was played; a game that was played here cannot have been mistyped.
 */
export function withMoveReplaced(game: Game, path: Path, square: string): Game {
  const deletion = deletionOf(game, path);
  if (!deletion || deletion.node.square === square) return game;
  const { parent, node, index } = deletion;
  const { played } = game;
  const corrects = played && startsWith(played, path) && !wasPlayedHere(game);
  const newPath = [...parent, square];
  const children = stillLegal(lineOf(game, newPath).current.position, node.children);
  const move = { square, ...(node.comment && { comment: node.comment }), children };
  const rest = without(game, corrects ? { ...deletion, played } : deletion);
  const replaced = tree.graft(rest, parent, move, index);
  if (!corrects) return replaced;
  const kept = tree.nodesOn(move, played.slice(path.length));
  return { ...replaced, played: [...newPath, ...kept.map(({ square }) => square)] };
}

/** With the last deletion undone, and the path to the move that is back. A replacement stays, as a variation. */
export function withDeletionUndone({ deleted = [], ...game }: Game) {
  const deletion = deleted.at(-1);
  if (!deletion) return undefined;
  const { parent, node, index, played } = deletion;
  const others = deleted.length > 1 && { deleted: deleted.slice(0, -1) };
  const rest: Game = { ...game, ...others, ...(played && { played }) };
  return { game: tree.graft(rest, parent, node, index), path: [...parent, node.square] };
}
