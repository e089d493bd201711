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
    const game = this.ref.current;
    const last = this.#shown;
    const isStill = last.path === this.path && last.playing === playing;
    if (isStill && last.game === game) return last.line;

    const { played } = game;
    // A game that has gone on elsewhere takes along a player who stood at its end.
    const wasAtEnd = isStill && last.game?.played && samePath(this.path, last.game.played);
    if (playing && played && wasAtEnd) this.path = played;
    const { path } = this;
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
