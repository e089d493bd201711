import type { Side } from "../board/scene";
import { Line } from "../model/line";

/** A move among the lines. Its first child goes on with its line, and the others are variations. */
export interface Node {
  parent: Node | null;
  children: Node[];
  square: string;
  side: Side | null;
  ply: number;
  /** The moves from the start, this one included. */
  transcript: string;
}

const endOf = (node: Node): Node => (node.children[0] ? endOf(node.children[0]) : node);

/** Every line that has been tried from one starting position. */
export class Lines {
  readonly root: Node = {
    parent: null,
    children: [],
    square: "",
    side: null,
    ply: 0,
    transcript: "",
  };
  readonly #start: string;

  constructor(game: Line) {
    this.#start = game.at(0).position;
    this.add(game);
  }

  /** Adds what is new in a game's line, and returns the move at which the game stands. */
  add(game: Line): Node {
    let [parent, here] = [this.root, this.root];
    for (let ply = 1; ply <= game.length; ply++) {
      const { current, previous } = game.at(ply);
      const square = current.move ?? "";
      let node = parent.children.find((child) => child.square === square);
      if (!node) {
        const transcript = parent.transcript + square;
        node = { parent, children: [], square, side: previous?.toMove ?? null, ply, transcript };
        parent.children.push(node);
      }
      if (ply === game.ply) here = node;
      parent = node;
    }
    return here;
  }

  /** The game at a move, with the rest of that move's line still to come. */
  gameAt(node: Node): Line {
    return Line.read(`${this.#start} ${endOf(node).transcript}`).at(node.ply);
  }

  get mainTranscript(): string {
    return endOf(this.root).transcript;
  }
}

/** The first move of the variation that holds `node`, or null on the main line. */
export function branchOf(node: Node): Node | null {
  if (!node.parent) return null;
  return node.parent.children[0] === node ? branchOf(node.parent) : node;
}

/** Makes the line through `node` the main one. */
export function promote(node: Node) {
  if (!node.parent) return;
  node.parent.children = [node, ...node.parent.children.filter((other) => other !== node)];
  promote(node.parent);
}

/** Drops a move and all that follows it. */
export function prune(node: Node) {
  node.parent?.children.splice(node.parent.children.indexOf(node), 1);
}
