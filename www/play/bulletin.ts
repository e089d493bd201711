import type { SearchResult } from "../engine";
import type { Line } from "../model/line";

/** What the engine has to tell the player, besides its moves. */
export class Bulletin {
  /** What has befallen the engine, until the player has seen it. */
  news: { restartedWith: number } | { fallback: string } | { notKept: true } | null = null;
  #fellBack = false;
  #proof: { positions: string[]; margin: number } | null = null;

  /** It is news when the engine begins to do without its weights, but not each time after. */
  noteStyle({ fallback }: SearchResult) {
    if (fallback && !this.#fellBack) this.news = { fallback };
    this.#fellBack = !!fallback;
  }

  /** A proof holds in the position that was searched, and after the move that was found. */
  noteProof(game: Line, { move, exact }: SearchResult) {
    if (exact === undefined) return;
    const positions = [game, game.play(move)].map(({ current }) => current.position);
    this.#proof = { positions, margin: game.current.toMove === "black" ? exact : -exact };
  }

  /** Black's final margin under best play, if the last proof holds here. */
  marginIn({ current }: Line): number | undefined {
    return this.#proof?.positions.includes(current.position) ? this.#proof.margin : undefined;
  }
}
