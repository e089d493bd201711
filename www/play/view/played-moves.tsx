import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ViewProps } from "./props";

type Names = typeof import("../../model/opening-name");

/** The moves of the line on the board, in whatever room the controls leave. */
export function PlayedMoves({ session, t }: ViewProps) {
  const { line } = session;
  const room = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
  const list = useRef<HTMLOListElement>(null);
  const [names, setNames] = useState<Names>();
  const hasMoves = line.length > 0;
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(() => setHeight(room.current?.clientHeight ?? 0));
    if (room.current) resizes.observe(room.current);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    // A board with no room for the list downloads no names. Without them it only lacks a caption.
    if (hasMoves && !line.start && height > 0) {
      import("../../model/opening-name").then(setNames, () => {});
    }
  }, [hasMoves, line.start, height]);
  // Not scrollIntoView, which would scroll the host's page too.
  useLayoutEffect(() => {
    const box = list.current;
    const move = box?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!box || !move) return;
    const top = move.offsetTop;
    box.scrollTop = Math.min(
      top,
      Math.max(box.scrollTop, top + move.offsetHeight - box.clientHeight),
    );
    if (box.matches(":focus-within")) move.focus({ preventScroll: true });
  }, [line, names, height]);

  function onKey(event: KeyboardEvent) {
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    session.goTo(Math.min(line.ply + step, line.length));
  }
  const opening = names?.openingName(line, t.lang);
  return (
    <div ref={room} class="played" part="moves">
      {!hasMoves && session.humansTurn && <p class="aim">{t.aim}</p>}
      {opening && <p class="opening-name">{opening}</p>}
      {hasMoves && (
        <ol ref={list} aria-label={t.moves} onKeyDown={onKey}>
          {line.squares.map((square, before) => {
            const side = line.plies[before]?.toMove ?? "black";
            return (
              <li key={square} class={side}>
                <button
                  type="button"
                  aria-label={`${before + 1} ${square}, ${t.sides[side]}`}
                  aria-current={before + 1 === line.ply}
                  tabIndex={before + 1 === (line.ply || 1) ? 0 : -1}
                  onClick={() => session.goTo(before + 1)}
                >
                  <small>{before + 1}</small> <i class="disc" />
                  {square}
                </button>
              </li>
            );
          })}
        </ol>
      )}
    </div>
  );
}
