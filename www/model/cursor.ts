import { signal } from "@preact/signals";
import { type Game, type GameRef, lineOf, playedLine, refTo } from "./game";
import { Line } from "./line";
import { lineThrough, nodesOn, type Path, samePath, startsWith } from "./tree";

/** A place in a game. It holds no copy of the game, so it follows whatever is done to that. */
export class Cursor {
  readonly #place = signal({ path: [] as Path, isAtEnd: false });
  #last = Line.none;

  /** By default, at the end of the line that was played. */
  constructor(
    readonly ref: GameRef,
    path = playedLine(ref.current),
  ) {
    this.path = path;
  }

  static on(game: Game, path?: Path): Cursor {
    return new Cursor(refTo(game), path);
  }

  get path(): Path {
    return this.#place.value.path;
  }

  set path(path: Path) {
    const { played } = this.ref.current;
    this.#place.value = { path, isAtEnd: !!played && samePath(path, played) };
  }

  /**
   * The line through this place: while playing, the one that was played, and otherwise the tree's.
   * It is the same object for as long as it is the same line and place.
   */
  line(playing: boolean): Line {
    const game = this.ref.current;
    const played = playing && game.played;
    // A game that has gone on elsewhere takes along a player who stood at its end.
    const path = played && this.#place.value.isAtEnd ? played : this.path;
    const [squares, ply] =
      played && startsWith(played, path)
        ? [played, path.length]
        : [lineThrough(game, path), nodesOn(game, path).length];
    const isSame = this.#last !== Line.none && samePath(squares, this.#last.squares);
    this.#last = (isSame ? this.#last : lineOf(game, squares)).at(ply);
    return this.#last;
  }
}
