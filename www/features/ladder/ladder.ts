// The visitor's place among the slider's steps: their rated games, their rating and their best wins.

import { computed, effect, untracked } from "@preact/signals";
import { type Game, hasEnded } from "../../model/game";
import { SIDES } from "../../model/line";
import { type BestWins, budgetOf, type Style } from "../../model/player";
import type { Session } from "../../model/session";
import { engineOf, type Opponent } from "../../model/settings";
import { reactive, type Stop } from "../../platform/signals";
import type { Strings } from "../../strings";
import type { Standing } from "../../ui/props";
import { beatenIn } from "./beaten";
import { higherWins, savedBestWins } from "./best-wins";
import { ratingsAfter } from "./rating";
import { mergedResults, type Result, resultOf, type Saved, savedResults } from "./results";
import { evenBudget, figureOf, stepOf } from "./steps";
import { ladderWords } from "./words";

/** An abandoned game is forgotten after so many others have begun. */
const MOST_UNAIDED = 100;

const hasPersonMoved = ({ players }: Game) =>
  SIDES.some((side) =>
    players[side].some(({ player, moves }) => player.kind === "person" && moves),
  );

/** Whether the engine is advising the player, or has been made to move early. */
const isHelped = ({ settings, engine }: Session) =>
  settings.showForecast || engine.job?.purpose === "hint" || !!engine.job?.isHurried;

export class Ladder implements Standing {
  readonly #savedResults = savedResults();
  readonly #savedWins = savedBestWins();
  results = this.#savedResults.read().results;
  bestWins = this.#savedWins.read();
  readonly #ratings = computed(() =>
    ratingsAfter(
      this.results.map(({ opponent, score }) => ({ opponent: stepOf(opponent).rating, score })),
    ),
  );
  /** Help may come before the first move, when a game is not stored yet. */
  readonly #helped = new Set<string>();

  constructor() {
    reactive(this);
  }

  /** The player's rating after each of the results. */
  get ratings(): number[] {
    return this.#ratings.value;
  }

  /** Whether storage is full or blocked. */
  get isUnsaved(): boolean {
    return !!(this.#savedResults.unsaved || this.#savedWins.unsaved);
  }

  describe(opponent: Opponent, t: Strings) {
    const step = stepOf(engineOf(opponent));
    return { figure: figureOf(step), spoken: ladderWords(t).rated(step) };
  }

  news({ id }: Game, t: Strings): string {
    const index = this.results.findLastIndex((result) => result.id === id);
    const [before, after] = [this.ratings[index - 1], this.ratings[index]];
    if (after === undefined) return "";
    return ladderWords(t).newRating(after, before === undefined ? undefined : after - before);
  }

  evenAfter({ id }: Game, style: Style): number | undefined {
    const isRated = this.results.some((result) => result.id === id);
    return isRated ? evenBudget(style, this.ratings.at(-1) ?? 0) : undefined;
  }

  /** What is stored now, which another tab may have added to. */
  read() {
    return { results: this.#savedResults.read().results, bestWins: this.#savedWins.read() };
  }

  refresh() {
    Object.assign(this, this.read());
  }

  /** Returns whether any of it was new. */
  add(results: Result[], wins: BestWins): boolean {
    const kept = this.read();
    const merged = mergedResults(kept.results, results);
    const higher = higherWins(kept.bestWins, wins);
    this.#change(() => ({ results: merged }));
    if (higher) this.#savedWins.write(higher);
    this.refresh();
    return merged !== kept.results || !!higher;
  }

  /** The player has had help with this game, so it will not be rated. */
  unrate(id: string) {
    if (this.#helped.has(id)) return;
    this.#helped.add(id);
    this.#change(({ unaided }) => ({ unaided: unaided.filter((other) => other !== id) }));
  }

  /** Watches the games that are played on a board. */
  follow(session: Session): Stop {
    let before = { game: session.game, ply: 0 };
    return effect(() => {
      const { game, place } = session;
      const isSame = game.id === before.game.id;
      const isAided = isHelped(session) || (isSame && place.ply < before.ply);
      untracked(() => {
        if (isAided) this.unrate(game.id);
        if (isSame && game !== before.game) this.#noteChange(before.game, game);
      });
      before = { game, ply: place.ply };
    });
  }

  #noteChange(before: Game, game: Game) {
    const { id } = game;
    if (!this.#helped.has(id) && !hasPersonMoved(before) && hasPersonMoved(game)) {
      this.#change(({ unaided }) => ({ unaided: [...unaided, id].slice(-MOST_UNAIDED) }));
    }
    if (!hasEnded(game)) return;
    const result = this.#savedResults.read().unaided.includes(id) && resultOf(game);
    const beaten = beatenIn(game);
    this.add(result ? [result] : [], beaten ? { [beaten.kind]: budgetOf(beaten) } : {});
    this.unrate(id);
  }

  #change(changes: (saved: Saved) => Partial<Saved>) {
    const before = this.#savedResults.read();
    const after = { ...before, ...changes(before) };
    if (JSON.stringify(after) !== JSON.stringify(before)) this.#savedResults.write(after);
  }
}
