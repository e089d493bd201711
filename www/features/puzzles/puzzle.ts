import { Evaluator } from "../../analysis/evaluator";
import { seenBy, type Verdict, verdictOn } from "../../analysis/value";
import type { Appraisal, Value } from "../../model/appraisal";
import { EngineTask } from "../../model/engine-task";
import { Line } from "../../model/line";
import type { Mode, Outcome } from "../../model/mode";
import type { Session } from "../../model/session";
import { reactive } from "../../platform/signals";
import { pauseAfter } from "../../ui/pace";
import { SMALL_EMPTIES, solveSmall } from "./solve-small";

const SOLVED_EMPTIES = 20;
const SEARCH_MS = 700;
/** The far end of a line that is only estimated is not worth showing. */
const ESTIMATED_MOVES_SHOWN = 5;

/** How one of the reader's moves did. */
export interface Feedback extends Verdict {
  square: string;
  /** Of the position that it led to. */
  value: Value;
  /** Whether the result is still to be had; in a lost position, the best margin. */
  kept: boolean;
}

/** A review's way of judging, which a retry of one of its mistakes follows. */
export interface Criteria {
  /** The result is not at stake, so the task is to find the best move. */
  wantsBest: boolean;
  appraise(evaluator: Evaluator, game: Line): Promise<Appraisal>;
  /** Whether the review would leave the last move of `game` unmarked. */
  accepts(game: Line, verdict: Verdict): boolean;
}

/** A position in which the reader moves, the engine defends, and each move is judged. */
export class Puzzle implements Mode {
  readonly start: Line;
  readonly work: EngineTask;
  /** The best play, once it has been asked for and found. */
  solution: Line | null = null;
  wantsSolution = false;
  readonly #session: Session;
  private appraisals = new Map<string, Appraisal>();

  constructor(
    session: Session,
    game: Line,
    readonly criteria?: Criteria,
  ) {
    this.#session = session;
    this.start = Line.read(game.position);
    this.work = new EngineTask<Line | "solution">(
      session,
      () => this.reader && (this.wantsSolution ? "solution" : session.line),
      (topic, engine, signal) => {
        const evaluator = new Evaluator(engine, signal);
        return topic === "solution" ? this.#solve(evaluator) : this.#defend(evaluator, topic);
      },
      { isAwaited: (topic) => topic === "solution" || topic.ply > this.start.ply },
    );
    reactive(this);
  }

  get reader() {
    return this.start.current.toMove;
  }

  get human() {
    return (!this.wantsSolution && this.reader) || "none";
  }

  get firstPly() {
    return this.start.ply;
  }

  /** Of the starting position, once that is known. */
  get value(): Value | undefined {
    return this.#known(this.start)?.value;
  }

  /** The same, as the reader sees it. */
  get goal(): Value | undefined {
    return this.value && seenBy(this.reader, this.value);
  }

  /** On the reader's first move that failed, or else on the latest; null while that is judged. */
  get feedback(): Feedback | null {
    const game = this.#session.line;
    const all = this.#readersPlies(game).map((ply) => this.#judge(game.at(ply)));
    return all.find((one) => one && !one.kept) ?? all.at(-1) ?? null;
  }

  /** Solved once it is played to the end; failed by a move that fails, or by giving up. */
  get outcome(): Outcome | null {
    const { feedback } = this;
    if (this.wantsSolution || feedback?.kept === false) return "failed";
    return feedback && this.#session.line.over ? "solved" : null;
  }

  /** A study has the analysis engine anyway. */
  get #isSmall() {
    return !this.criteria && this.start.empties <= SMALL_EMPTIES;
  }

  restart() {
    this.wantsSolution = false;
    this.solution = null;
    this.#session.attempt(this.start);
  }

  reveal() {
    this.wantsSolution = true;
    this.#session.attempt(this.start);
  }

  activate() {
    return this.work.activate();
  }

  async #defend(evaluator: Evaluator, game: Line) {
    const seen = new Promise((resolve) => setTimeout(resolve, pauseAfter(game, false)));
    for (const ply of this.#readersPlies(game)) {
      const before = await this.#appraise(evaluator, game.at(ply - 1));
      const best = game.at(ply - 1).play(`${before.line[0]}`);
      const afterBest = (await this.#appraise(evaluator, best)).value;
      this.#remember(game.at(ply - 1), { ...before, afterBest });
      await this.#appraise(evaluator, game.at(ply));
    }
    const [reply] = (await this.#appraise(evaluator, game)).line;
    if (!reply || game.current.toMove === this.reader) return;
    await seen;
    evaluator.signal.throwIfAborted();
    this.#session.reply(reply);
  }

  async #solve(evaluator: Evaluator) {
    const { value, line } = await this.#appraise(evaluator, this.start);
    let game = this.start;
    if (!value.exact) game = game.play(line.slice(0, ESTIMATED_MOVES_SHOWN).join(""));
    else {
      const solve = () => (this.#isSmall ? this.#appraise(evaluator, game) : evaluator.solve(game));
      for (let next = line[0]; next; [next] = (await solve()).line) game = game.play(next);
    }
    this.solution = game;
    this.#session.attempt(game.at(this.start.ply));
  }

  #readersPlies({ plies, ply: here }: Line): number[] {
    const isReaders = (ply: number) => plies[ply - 1]?.toMove === this.reader;
    return [...plies.keys()].filter((ply) => ply > this.start.ply && ply <= here && isReaders(ply));
  }

  #judge(game: Line): Feedback | null {
    const [before, after] = [this.#known(game.at(game.ply - 1)), this.#known(game)];
    const square = game.current.move;
    if (!before || !after || !square || !this.reader) return null;
    const verdict = verdictOn(this.reader, square, before, after);
    const { discs, loss, grade } = verdict;
    const wasLost = seenBy(this.reader, before.value).margin < 0;
    const holds = discs === undefined ? !grade : (wasLost ? discs : loss) === 0;
    const kept = holds && (this.criteria?.accepts(game, verdict) ?? true);
    return { ...verdict, square, value: after.value, kept };
  }

  #known({ current }: Line) {
    return this.appraisals.get(current.position);
  }

  async #appraise(evaluator: Evaluator, game: Line): Promise<Appraisal> {
    return this.#known(game) ?? this.#remember(game, await this.#search(evaluator, game));
  }

  #remember({ current }: Line, appraisal: Appraisal): Appraisal {
    this.appraisals = new Map(this.appraisals).set(current.position, appraisal);
    return appraisal;
  }

  #search(evaluator: Evaluator, game: Line): Promise<Appraisal> {
    if (this.criteria) return this.criteria.appraise(evaluator, game);
    if (this.#isSmall) return solveSmall(evaluator, game);
    // A proof is never followed by a guess, and what follows one is no harder to solve.
    const proven = game.ply > this.start.ply && this.goal?.exact;
    const empties = proven ? Number.POSITIVE_INFINITY : SOLVED_EMPTIES;
    return evaluator.appraise(game, empties, SEARCH_MS);
  }
}
