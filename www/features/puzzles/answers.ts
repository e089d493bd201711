// What an author's moves, marks and comments mean to a reader who has to find the moves.

import type { Line, Side } from "../../model/line";
import type { MoveNode } from "../../records/record";

export type AnnotatedMove = Pick<MoveNode, "square" | "mark" | "comment">;

/** A move of a line as a reader is shown it; with no square, the comment that the line begins with. */
export interface Note extends Partial<AnnotatedMove> {
  ply: number;
  side?: Side | null;
}

/** Never a move that is marked as a mistake, and a dubious one only for want of a better. */
export function soundMoves<Move extends AnnotatedMove>(moves: readonly Move[]): Move[] {
  const playable = moves.filter(({ mark }) => mark !== "?" && mark !== "??");
  const sound = playable.filter(({ mark }) => mark !== "?!");
  return sound.length > 0 ? sound : playable;
}

/** The answer that the last move of a line is, or of which it is a mirror image. */
export function answerPlayed<Move extends AnnotatedMove>(line: Line, answers: readonly Move[]) {
  const { move } = line.current;
  const isImage = ({ square }: Move) =>
    line.at(line.ply - 1).play(square).canonical === line.canonical;
  return answers.find(({ square }) => square === move) ?? answers.find(isImage);
}

/** Whether a comment names one of the moves, be that in capitals or full-width letters. */
export function namesAny(comment: string, moves: readonly AnnotatedMove[]): boolean {
  const text = comment.normalize("NFKC").toLowerCase();
  return moves.some(({ square }) => text.includes(square));
}

/** Whether a comment names several of the legal moves, as in "c3 or c5?". */
export const offersChoice = (comment: string, legal: readonly string[]) =>
  legal.filter((square) => namesAny(comment, [{ square }])).length > 1;

/** The note on a move that is, or could be, made at `ply` of a line. */
export const noteOn = (line: Line, ply: number, move: Partial<AnnotatedMove>): Note => ({
  ply,
  side: line.plies[ply - 1]?.toMove,
  square: move.square,
  mark: move.mark,
  comment: move.comment,
});
