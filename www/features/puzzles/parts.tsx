// What the views of puzzles and drills have in common.

import type { ComponentChildren } from "preact";
import type { Session } from "../../model/session";
import type { Strings } from "../../strings";
import { headline } from "../../ui/commentary";

export const ICONS = {
  again: "M5 5v5h5M5 10a7.5 7.5 0 1 1 0 4.5",
  solution:
    "M2.5 12S6 6 12 6s9.5 6 9.5 6-3.5 6-9.5 6-9.5-6-9.5-6zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  right: "m5 12.5 4.5 4.5L19 7.5",
  wrong: "m7 7 10 10M17 7 7 17",
};

export interface StatusText {
  title: string;
  detail: string;
  /** Of the reader's move, once one has been judged. */
  isRight?: boolean;
}

/** What is asked of the reader, or how their move did. */
export function PuzzleStatus(props: StatusText & { children: ComponentChildren }) {
  const { title, detail, isRight, children } = props;
  return (
    <div class="status" part="status">
      {isRight !== undefined && (
        <svg class="outcome" data-right={isRight} viewBox="0 0 24 24" aria-hidden="true">
          <path d={isRight ? ICONS.right : ICONS.wrong} />
        </svg>
      )}
      <div class="words">
        <p class="headline">{title}</p>
        <p class="footnote">{detail}</p>
      </div>
      {children}
    </div>
  );
}

/** Why the square that was just picked cannot be played; empty if it could. */
export const refusal = ({ refused }: Session, t: Strings) =>
  refused ? t.refusals[refused.reason](refused.square) : "";

/** Home goes to the start of the puzzle, which is not the start of the game. */
export const homeKey = (session: Session, ply: number) => ({ Home: () => session.goTo(ply) });

/** What the board has just played, once the reader is to move again. */
export function prompt(session: Session, t: Strings): string {
  if (!session.humansTurn) return "";
  const { previous, current } = session.line;
  const reply =
    previous?.toMove && current.move && !current.passed && t.played(previous.toMove, current.move);
  return refusal(session, t) || [reply, headline(session, t)].filter(Boolean).join(" ");
}
