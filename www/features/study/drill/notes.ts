// Which of a study's moves and comments a drill can show without giving an answer away.

import type { Session } from "../../../model/session";
import { type AnnotatedMove, type Note, namesAny, noteOn } from "../../puzzles/answers";
import type { Drill } from "./drill";

/**
 * The line so far and, after a miss, the moves that explain it. A comment on the board's move waits
 * for the user's answer, and any comment waits while it names a move that is still to be found after it.
 */
export function drillNotes(drill: Drill, { game, line }: Pick<Session, "game" | "line">): Note[] {
  const { run, repertoire, question, result, showsAnswer } = drill;
  if (!run) return [];
  const { side, schedule } = run;
  const positions = line.plies.map(({ position }) => position);
  // A wrong move stays on the board for a moment, but is no part of the line.
  const end = question ? positions.indexOf(question.position) : line.ply;
  const lastAnswer =
    showsAnswer || drill.isAtLineEnd
      ? end + 1
      : line.plies.findLastIndex((_, ply) => ply <= end && line.plies[ply - 1]?.toMove === side);
  const answered = new Set(positions.slice(0, showsAnswer ? end + 1 : end));
  const unanswered = (position: string) =>
    answered.has(position) ? [] : (schedule.pending(position)?.answers ?? []);

  function note(ply: number, move: Partial<AnnotatedMove> & { to: string }): Note {
    const { comment, to } = move;
    const ahead = () => [...repertoire.reachable(to, side)].flatMap(unanswered);
    const isSafe = comment && ply <= lastAnswer && !namesAny(comment, ahead());
    return noteOn(line, ply, { ...move, comment: isSafe ? comment : undefined });
  }
  const moveAt = (ply: number, square?: string | null) =>
    repertoire.movesAt(positions[ply - 1] ?? "").find((move) => move.square === square);

  const played = line.plies.slice(0, end + 1).map(({ move, position }, ply) => {
    const written = move ? { square: move, ...moveAt(ply, move) } : { comment: game.comment };
    return note(ply, { ...written, to: position });
  });
  if (!question || !showsAnswer) return played;
  const shown = [moveAt(end + 1, result?.square) ?? [], question.answers].flat();
  return [...played, ...shown.map((move) => note(end + 1, move))];
}
