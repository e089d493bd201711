import { lineOf } from "../../../model/game";
import type { Line, Side } from "../../../model/line";
import { lineThrough, type Parent, type Path } from "../../../model/tree";
import { type GameRecord, mainLine } from "../../../records/record";
import { type AnnotatedMove, soundMoves } from "../../puzzles/answers";

export interface RepertoireMove extends AnnotatedMove {
  /** The position that it leads to. */
  to: string;
  /** Where the study first has it. */
  path: Path;
}

/** A position that a drill must come to: the user has a move to find there, or the board's line ends. */
export interface Target {
  position: string;
  /** A way there that the drill could take. */
  path: Path;
  /** None at the end of a line. */
  answers: RepertoireMove[];
}

/** A study's moves by position, so that lines that transpose share them. */
export class Repertoire {
  readonly #positions = new Map<string, { toMove: Side | null; moves: RepertoireMove[] }>();

  constructor(game: GameRecord) {
    this.#add(game, game, [], lineOf(game, lineThrough(game)));
  }

  /** All that the study has there, good or bad. */
  movesAt(position: string): RepertoireMove[] {
    return this.#positions.get(position)?.moves ?? [];
  }

  /** The moves that are right for a side; none if it is not that side's turn. */
  answersAt(position: string, side: Side): RepertoireMove[] {
    return this.#isTurnOf(position, side) ? soundMoves(this.movesAt(position)) : [];
  }

  /** The moves that the board plays against a side, mistakes too; none if it is that side's turn. */
  repliesAt(position: string, side: Side): RepertoireMove[] {
    return this.#isTurnOf(position, side) ? [] : this.movesAt(position);
  }

  /** Each once, in the study's order, from the position at which a line stands. */
  targets({ current, path }: Line, side: Side): Target[] {
    const targets: Target[] = [];
    const seen = new Set<string>();
    const visit = (position: string, path: Path, isAfterReply: boolean) => {
      if (seen.has(position)) return;
      seen.add(position);
      const [answers, replies] = [this.answersAt(position, side), this.repliesAt(position, side)];
      if (answers.length > 0 || (isAfterReply && replies.length === 0)) {
        targets.push({ position, path, answers });
      }
      for (const { to, square } of [...answers, ...replies]) {
        visit(to, [...path, square], replies.length > 0);
      }
    };
    visit(current.position, path, false);
    return targets;
  }

  /** A position, and all that a side's drill can reach from it. */
  reachable(position: string, side: Side): Set<string> {
    const positions = new Set([position]);
    for (const from of positions) {
      for (const { to } of this.answersAt(from, side)) positions.add(to);
      for (const { to } of this.repliesAt(from, side)) positions.add(to);
    }
    return positions;
  }

  #isTurnOf(position: string, side: Side) {
    return this.#positions.get(position)?.toMove === side;
  }

  /** `line` runs on through the first child, so that each variation is replayed only once. */
  #add(game: GameRecord, parent: Parent, before: Path, line: Line) {
    const { position, toMove } = line.at(before.length).current;
    const moves = this.movesAt(position);
    this.#positions.set(position, { toMove, moves });
    for (const [index, node] of parent.children.entries()) {
      const { square, mark, comment } = node;
      const path = [...before, square];
      const through = index
        ? lineOf(game, [...path, ...mainLine(node).map((m) => m.square)])
        : line;
      const twin = moves.find((move) => move.square === square);
      if (twin) {
        twin.mark ??= mark;
        twin.comment ??= comment;
      } else {
        moves.push({ square, mark, comment, path, to: through.at(path.length).current.position });
      }
      this.#add(game, node, path, through);
    }
  }
}
