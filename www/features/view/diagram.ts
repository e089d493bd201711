import { discAt, indexOf, nameOf, plainScene, type Scene } from "../../board/scene";
import { type Line, SIDES } from "../../model/line";
import type { Settings } from "../../model/settings";
import type { Strings } from "../../strings";
import { publishWords } from "../../strings/publish-words";

type Options = Pick<Settings, "rotate" | "showNumbers" | "numbersFrom">;

/**
 * The position on the board, or with `numbersFrom` a book's figure: the position before that move,
 * and on it each later move in the colour of its player, with no disc turned.
 */
export function diagramOf(line: Line, { rotate, showNumbers, numbersFrom }: Options): Scene {
  const base = numbersFrom ? Math.min(numbersFrom - 1, line.ply) : line.ply;
  const cells = [...line.at(base).current.board];
  const numbered = line.path.map((square, before) => {
    if (before < base) return showNumbers && !numbersFrom ? square : "";
    cells[indexOf(square)] = line.at(before).current.toMove === "black" ? "X" : "O";
    return square;
  });
  return { ...plainScene(cells.join("")), rotate, numbered };
}

/** All that a diagram shows, for someone who cannot see it. `outcome` is whose move it is, or who won. */
export function describeDiagram(scene: Scene, outcome: string, t: Strings) {
  const { cells, numbered = [], pointers = [] } = scene;
  const words = publishWords(t);
  const squares = [...cells].map((_, index) => nameOf(index));
  const discs = SIDES.map((side) =>
    words.discs(t.sides[side], squares.filter((_, index) => discAt(cells, index) === side).sort()),
  );
  const moves = numbered.flatMap((square, before) => (square ? `${before + 1} ${square}` : []));
  const marked = pointers.map(({ square, text = "" }) => `${square} ${text}`.trim());
  return [
    words.diagram,
    ...discs,
    moves.length > 0 && words.numbered(moves),
    marked.length > 0 && words.marked(marked),
    outcome,
  ]
    .filter(Boolean)
    .join(" ");
}
