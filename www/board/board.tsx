// biome-ignore-all lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid is a table.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardCanvas } from "./canvas";
import { clamp, squareAfterKey } from "./keys";
import { PALETTE } from "./paint";
import { indexOf, nameOf, rotated, type Scene } from "./scene";

const LINES = [...Array(8).keys()];

interface Props {
  scene: Scene;
  label: string;
  /** What a screen reader says of a square. Without it the board is a picture, and has no grid. */
  describe?(square: string): string;
  /** Absent when the board is only to be looked at. */
  onPick?(square: string): void;
  /** The mouse, a finger or the keyboard has come to a square, or left the board. */
  onHover?(square: string | null): void;
  /** A click does not bring the focus into the grid, where the arrows would stop stepping. */
  leavesFocus?: boolean;
}

/** The canvas, and over it an unseen grid of 64 cells for the keyboard and screen readers. */
export function Board({ scene, label, describe, onPick, onHover, leavesFocus }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const swatches = useRef<HTMLDivElement>(null);
  const grid = useRef<HTMLTableElement>(null);
  const picture = useRef<BoardCanvas>(null);
  const [cursor, setCursor] = useState(indexOf("d3"));

  useLayoutEffect(() => {
    if (!canvas.current || !swatches.current) return;
    picture.current ??= new BoardCanvas(canvas.current, swatches.current, scene);
    picture.current.show(scene);
  }, [scene]);
  useLayoutEffect(() => () => picture.current?.destroy(), []);

  const { rotate = 0 } = scene;
  const cell = (index: number) => grid.current?.querySelectorAll("td")[rotated(index, rotate)];

  function hover(square: string | null) {
    picture.current?.hover(square);
    onHover?.(square);
  }

  function onCanvasClick(event: MouseEvent) {
    if (!onPick) return;
    const index = squareUnder(event, rotate);
    if (!leavesFocus) cell(index)?.focus({ preventScroll: true });
    onPick(nameOf(index));
  }

  function onPoint(event: PointerEvent) {
    const square = nameOf(squareUnder(event, rotate));
    hover(square);
    canvas.current?.classList.toggle("pointing", scene.playable.includes(square));
  }

  function onCellKey(event: KeyboardEvent, index: number) {
    const target = squareAfterKey(index, event, rotate);
    if (target !== null) {
      cell(target)?.focus();
      hover(nameOf(target));
    } else if (onPick && (event.key === "Enter" || event.key === " ")) onPick(nameOf(index));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <>
      <canvas
        ref={canvas}
        part="board"
        role="img"
        aria-label={label}
        onClick={onCanvasClick}
        onPointerDown={onPoint}
        onPointerMove={onPoint}
        onPointerLeave={() => hover(null)}
      />
      {describe && (
        <table ref={grid} class="squares" role="grid" aria-label={label}>
          <tbody>
            {LINES.map((row) => (
              <tr key={row}>
                {LINES.map((column) => {
                  const index = rotated(row * 8 + column, -rotate);
                  const square = nameOf(index);
                  return (
                    <td
                      key={column}
                      role="gridcell"
                      tabIndex={index === cursor ? 0 : -1}
                      aria-label={describe(square)}
                      onFocus={() => setCursor(index)}
                      onBlur={() => hover(null)}
                      onClick={() => onPick?.(square)}
                      onKeyDown={(event) => onCellKey(event, index)}
                    />
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div ref={swatches} class="swatches">
        {PALETTE.map((name) => (
          <i key={name} data-colour={name} />
        ))}
      </div>
    </>
  );
}

function squareUnder({ currentTarget, clientX, clientY }: MouseEvent, rotate: number) {
  const box = (currentTarget as Element).getBoundingClientRect();
  const column = Math.floor(((clientX - box.left) / box.width) * 8);
  const row = Math.floor(((clientY - box.top) / box.height) * 8);
  return rotated(clamp(row) * 8 + clamp(column), -rotate);
}
