// What every list of moves is made of.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../model/line";
import type { Strings } from "../strings";

interface Props {
  t: Strings;
  ply: number;
  side?: Side | null;
  /** The square, and any mark. */
  text: string;
  isCurrent: boolean;
  /** Without it the move is only to be read. */
  onPick?(): void;
  /** Tab stops at the current move, or with none at this one. */
  isTabStop?: boolean;
  class?: string;
  review?: Reviewed;
}

/** What a review says of a move. */
export interface Reviewed {
  /** Stands in where the move has no mark of its own. */
  mark?: string;
  lost?: string;
  /** For screen readers. */
  spoken?: string;
  grade?: string;
  isEstimate?: boolean;
}

export function Move({ t, ply, side, text, isCurrent, onPick, review = {}, ...props }: Props) {
  const { lost = "", spoken, grade, isEstimate } = review;
  const common = { class: `${props.class ?? ""} ${side}`, "aria-current": isCurrent };
  const contents: ComponentChildren = (
    <>
      <small>{ply}</small> <i class="disc" />
      {text} {lost && <small class="lost">{lost}</small>}
    </>
  );
  if (!onPick) {
    return (
      <span {...common} data-ply={ply}>
        {contents}
      </span>
    );
  }
  const name = [`${ply} ${text} ${lost}`.trim(), side && t.sides[side], spoken];
  return (
    <button
      {...common}
      type="button"
      data-grade={grade}
      data-estimate={isEstimate}
      aria-label={name.filter(Boolean).join(", ")}
      tabIndex={isCurrent || props.isTabStop ? 0 : -1}
      onClick={onPick}
    >
      {contents}
    </button>
  );
}

/**
 * A ref for a list, whose current move is kept in sight with as much of its comment as fits. Not by
 * scrollIntoView, which would scroll the host's page too.
 */
export function useMoveInSight<List extends HTMLElement>(changes: unknown[]) {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    const find = (selector: string) => list.current?.querySelector<HTMLElement>(selector);
    const move = find('[aria-current="true"]');
    // The style sheet chooses what scrolls: the list, or something around it.
    const box = (move ?? find("[aria-current]"))?.offsetParent;
    if (!box) return;
    if (find("[aria-current]:focus")) move?.focus({ preventScroll: true });
    const last = find('[aria-current="true"] + .note') ?? move;
    const [top, bottom] =
      move && last ? [move.offsetTop, last.offsetTop + last.offsetHeight] : [0, 0];
    if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
    box.scrollTop = Math.min(top, (top + bottom - box.clientHeight) / 2);
  }, changes);
  return list;
}
