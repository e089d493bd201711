import type { Analysis, Engine } from "../engine";
import type { Appraisal } from "../model/appraisal";
import type { Line } from "../model/line";
import { exactly, roughly, seenBy } from "./value";

const MOST_REMEMBERED = 5000;

/** By board and side to move, so that the way to a position cannot change what it is worth. */
const solved = new Map<string, Appraisal>();

const withoutPasses = (line: string[]) => line.filter((move) => move !== "pass");

/** The engine's answers for one piece of work. Once that is cancelled, every call throws. */
export class Appraiser {
  constructor(
    readonly engine: Engine,
    readonly signal: AbortSignal,
  ) {}

  async solve(game: Line): Promise<Appraisal> {
    const { position, toMove, score } = game.current;
    let appraisal = solved.get(position);
    if (!toMove) appraisal = { value: exactly(score[0] - score[1]), line: [], moves: [] };
    if (!appraisal) {
      const result = await this.engine.solve({ position, signal: this.signal });
      const value = seenBy(toMove, exactly(result.score));
      appraisal = { value, line: withoutPasses(result.line), moves: [] };
      if (solved.size >= MOST_REMEMBERED) solved.clear();
      solved.set(position, appraisal);
    }
    this.signal.throwIfAborted();
    return appraisal;
  }

  /** Values every legal move. */
  async estimate(game: Line, ms: number, show?: (soFar: Appraisal) => void): Promise<Appraisal> {
    const { position, toMove } = game.current;
    const { signal } = this;
    const appraise = ({ moves, line }: Analysis): Appraisal => {
      const weighed = moves.map(({ move, ...value }) => ({
        square: move,
        value: seenBy(toMove, value),
      }));
      return { value: weighed[0]?.value ?? roughly(0), line: withoutPasses(line), moves: weighed };
    };
    const onProgress = show && ((soFar: Analysis) => show(appraise(soFar)));
    // With a depth, even a forced move is given the whole time, which its value needs.
    const limits = { ms, depth: game.empties };
    const options = { position, ...limits, moves: "all", signal, onProgress } as const;
    const analysis = await this.engine.analyse(options);
    signal.throwIfAborted();
    return appraise(analysis);
  }

  /** Solves a position with at most `empties` empty squares, and searches any other. */
  appraise(game: Line, empties: number, ms: number): Promise<Appraisal> {
    return game.over || game.empties <= empties ? this.solve(game) : this.estimate(game, ms);
  }
}
