import { analysisThreads } from "../engine/support";
import type { Appraisal } from "../model/appraisal";
import type { Review } from "../model/game";
import type { Line } from "../model/line";
import { PASSES, reviewDepth, reviewNodes } from "./depths";
import type { Evaluator } from "./evaluator";

/** Searches a position as a pass of a review does. */
export const searchAt = (evaluator: Evaluator, pass: number, game: Line) =>
  evaluator.search(game, reviewDepth(pass, game.empties), reviewNodes(pass, game.empties));

/** How many passes a review has behind it, by the depths that it reached. */
export function passesOf(game: Line, appraisals: Appraisal[]): number {
  const reaches = (pass: number) =>
    appraisals.every(({ depth = -1 }, ply) => depth >= reviewDepth(pass, game.at(ply).empties));
  let passes = 0;
  while (passes < PASSES && reaches(passes + 1)) passes++;
  return passes;
}

/** The pass that follows so many, if one does. */
export const nextPass = (game: Line, passes: number) =>
  passes < PASSES ? new Reviewer(game, passes + 1) : null;

/** One pass of a review. */
export class Reviewer {
  /** Of the start and then of each move, as they are found. */
  readonly #appraisals = new Map<number, Appraisal>();

  /** `game` stands at its end. */
  constructor(
    readonly game: Line,
    readonly pass: number,
  ) {}

  /** From 0 to 1. */
  get progress(): number {
    return this.#appraisals.size / this.game.plies.length;
  }

  /** Carries on from wherever it was cancelled. */
  async run(evaluator: Evaluator, onProgress: () => void): Promise<Review> {
    const plies = [...this.game.plies.keys()];
    // Taken from the end, so that the quick searches of the opening fill the threads' last gaps.
    const waiting = plies.filter((ply) => !this.#appraisals.has(ply));
    const work = async () => {
      for (let ply = waiting.pop(); ply !== undefined; ply = waiting.pop()) {
        this.#appraisals.set(ply, await this.#appraise(evaluator, ply));
        onProgress();
      }
    };
    // One more than the threads, so that none waits for the page to ask again.
    await Promise.all(Array.from({ length: analysisThreads(evaluator.engine) + 1 }, work));
    const appraisals = plies.flatMap((ply) => this.#appraisals.get(ply) ?? []);
    return { line: this.game.squares, appraisals };
  }

  /** It depends on no other position's result, so the order in which they finish cannot matter. */
  async #appraise(evaluator: Evaluator, ply: number): Promise<Appraisal> {
    const [here, played] = [this.game.at(ply), this.game.squares[ply]];
    const found = await searchAt(evaluator, this.pass, here);
    // A review is stored, and its verdicts need only the first move.
    const appraisal = { ...found, line: found.line.slice(0, 1) };
    const [best] = found.line;
    if (!played || !best || best === played) return appraisal;
    // A proof has the best move's value already. If one was cut short, another would be as dear.
    if (found.value.exact || found.depth === here.empties)
      return { ...appraisal, afterBest: found.value };
    const { value } = await searchAt(evaluator, this.pass, here.play(best));
    return { ...appraisal, afterBest: value };
  }
}
