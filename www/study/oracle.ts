import type { Engine, SearchResult } from "../engine";
import type { Line } from "../model/line";
import { type Appraisal, exactly, marginFor, roughly, seenBy } from "./value";

const MOST_REMEMBERED = 5000;

/** By board and side to move, so that the way to a position cannot change what it is worth. */
const solved = new Map<string, Appraisal>();

export const emptiesOf = ({ current }: Line) => current.board.split("-").length - 1;

const withoutPasses = (line: string[]) => line.filter((move) => move !== "pass");

/** The engine's answers for one piece of work. Once that is cancelled, every call throws. */
export class Oracle {
  constructor(
    private readonly engine: Engine,
    readonly signal: AbortSignal,
    private readonly onSearch?: (result: SearchResult) => void,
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

  /** Searches by time, since a budget of playouts would bring the slider's handicap with it. */
  async estimate(game: Line, ms: number, show?: (soFar: Appraisal) => void): Promise<Appraisal> {
    const { position, toMove } = game.current;
    const appraise = ({ moves, line, exact }: SearchResult): Appraisal => {
      const weighed = moves.map(({ move, margin, winRate }, rank) => {
        const proven = rank === 0 && exact !== undefined;
        return {
          square: move,
          value: seenBy(toMove, proven ? exactly(exact) : roughly(margin ?? marginFor(winRate))),
        };
      });
      return {
        value: weighed[0]?.value ?? roughly(0),
        line: withoutPasses(line),
        moves: weighed,
      };
    };
    const onProgress = show && ((soFar: SearchResult) => show(appraise(soFar)));
    const result = await this.engine.search({ position, ms, signal: this.signal, onProgress });
    this.signal.throwIfAborted();
    this.onSearch?.(result);
    return appraise(result);
  }

  /** Solves a position with at most `empties` empty squares, and searches any other. */
  appraise(game: Line, empties: number, ms: number): Promise<Appraisal> {
    return game.over || emptiesOf(game) <= empties ? this.solve(game) : this.estimate(game, ms);
  }
}
