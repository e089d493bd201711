import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Move, useMoveInSight } from "./move";
import type { ViewProps } from "./props";

type Names = typeof import("../model/opening-name");

/** The moves of the line on the board, in whatever room the controls leave. */
export function PlayedMoves({ session, t }: ViewProps) {
  const { line } = session;
  const room = useRef<HTMLDivElement>(null);
  const [height, setHeight] = useState(0);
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
      import("../model/opening-name").then(setNames, () => {});
    }
  }, [hasMoves, line.start, height]);
  const list = useMoveInSight<HTMLOListElement>([line, names, height]);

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
          {line.squares.map((square, before) => (
            <li key={square}>
              <Move
                t={t}
                ply={before + 1}
                side={line.plies[before]?.toMove}
                text={square}
                isCurrent={before + 1 === line.ply}
                isTabStop={before === 0 && line.ply === 0}
                onPick={() => session.goTo(before + 1)}
              />
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
