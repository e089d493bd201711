import type { Analysis, Engine } from "../engine";
import type { Appraisal } from "../model/appraisal";
import type { Line } from "../model/line";
import { exactly, roughly, seenBy } from "./value";

const MOST_REMEMBERED = 5000;
/** A depth this near to the number of empty squares is a selective search to the very end. */
export const SELECTIVE_PLIES = 3;

/** Each engine's repeatable answers, by what was asked of which board and side to move. */
const answers = new WeakMap<Engine, Map<string, Appraisal>>();

const withoutPasses = (line: string[]) => line.filter((move) => move !== "pass");

/** The engine's analysis of a position, from Black's side. */
export function appraisalOf({ current }: Line, { moves, line, depth }: Analysis): Appraisal {
  const weighed = moves.map(({ move, margin, exact, line }) => ({
    square: move,
    line: withoutPasses(line),
    value: seenBy(current.toMove, { margin, exact }),
  }));
  // A move that is not proven yet may still turn out best.
  const isProven = moves.every(({ exact }) => exact);
  const value = weighed[0] ? { ...weighed[0].value, exact: isProven } : roughly(0);
  return { value, line: withoutPasses(line), moves: weighed, depth };
}

/** The engine's answers for one piece of work. Once that is cancelled, every call throws. */
export class Evaluator {
  constructor(
    readonly engine: Engine,
    readonly signal: AbortSignal,
  ) {}

  solve(game: Line): Promise<Appraisal> {
    return this.#once("solve", game, async (position) => {
      const { score, line } = await this.engine.solve({ position, signal: this.signal });
      const value = seenBy(game.current.toMove, exactly(score));
      return { value, line: withoutPasses(line), moves: [] };
    });
  }

  /** The same on every machine. It leaves the book out, so that any two moves are searched alike. */
  async search(game: Line, depth: number, nodes?: number): Promise<Appraisal> {
    const found = await this.#once(`${depth} ${nodes}`, game, async (position) => {
      const options = { position, depth, nodes, book: false, signal: this.signal };
      return appraisalOf(game, await this.engine.analyse(options));
    });
    const toEnd = !found.value.exact && (found.depth ?? 0) >= game.empties - SELECTIVE_PLIES;
    return { ...found, moves: [], depth, ...(toEnd && { toEnd }) };
  }

  /** Values every legal move. */
  async estimate(game: Line, ms: number): Promise<Appraisal> {
    const { position } = game.current;
    const { signal } = this;
    // With a depth, even a forced move is given the whole time, which its value needs.
    const limits = { ms, depth: game.empties };
    const analysis = await this.engine.analyse({ position, ...limits, moves: "all", signal });
    signal.throwIfAborted();
    return appraisalOf(game, analysis);
  }

  /** Solves a position with at most `empties` empty squares, and searches any other. */
  appraise(game: Line, empties: number, ms: number): Promise<Appraisal> {
    return game.over || game.empties <= empties ? this.solve(game) : this.estimate(game, ms);
  }

  async #once(
    question: string,
    game: Line,
    ask: (position: string) => Promise<Appraisal>,
  ): Promise<Appraisal> {
    const { position, score } = game.current;
    const known = answers.get(this.engine) ?? new Map<string, Appraisal>();
    answers.set(this.engine, known);
    const key = `${question} ${position}`;
    const answer = game.over
      ? { value: exactly(score[0] - score[1]), line: [], moves: [] }
      : (known.get(key) ?? (await ask(position)));
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(key, answer);
    this.signal.throwIfAborted();
    return { ...answer };
  }
}
