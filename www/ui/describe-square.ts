import { discAt, indexOf, type Scene } from "../board/scene";
import type { Strings } from "../strings";

/** What a screen reader says of a square. */
export function describeSquare(scene: Scene, square: string, { cell }: Strings): string {
  const candidate = scene.candidates.find((one) => one.square === square);
  const pointer = scene.pointers?.find((one) => one.square === square);
  const facts = [
    square,
    cell[discAt(scene.cells, indexOf(square)) ?? "empty"],
    scene.playable.includes(square) && cell.legal,
    scene.lastMove === square && cell.last,
    scene.hint === square && cell.hint,
    pointer && cell.marked(pointer.text ?? ""),
    candidate?.spoken,
    ...[...(scene.tints ?? []), ...(scene.marks ?? [])]
      .filter((drawn) => drawn.square === square)
      .map(({ spoken }) => spoken),
  ];
  return facts.filter(Boolean).join(", ");
}
