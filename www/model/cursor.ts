import { type Game, type GameRef, lineOf, playedLine } from "./game";
import { Line } from "./line";
import { lineThrough, nodesOn, type Path, samePath, startsWith } from "./tree";

/** A place in a game. It holds no copy of the game, so it follows whatever is done to that. */
export class Cursor {
  path: Path;
  #shown: { game?: Game; path?: Path; playing?: boolean; line: Line } = { line: Line.none };

  /** By default, at the end of the line that was played. */
  constructor(
    readonly ref: GameRef,
    path?: Path,
  ) {
    this.path = path ?? playedLine(ref.current);
  }

  /**
   * The line through this place: while playing, the one that was played, and otherwise the tree's.
   * It is the same object for as long as it is the same line and place.
   */
  line(playing: boolean): Line {
    const { path } = this;
    const game = this.ref.current;
    const last = this.#shown;
    if (last.game === game && last.path === path && last.playing === playing) return last.line;

    const { played } = game;
    const [squares, ply] =
      playing && played && startsWith(played, path)
        ? [played, path.length]
        : [lineThrough(game, path), nodesOn(game, path).length];
    const isSame = last.game && samePath(squares, last.line.squares);
    const line = (isSame ? last.line : lineOf(game, squares)).at(ply);
    this.#shown = { game, path, playing, line };
    return line;
  }
}
