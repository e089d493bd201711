import type { Analysis } from "../engine";
import type { Appraisal } from "../model/appraisal";
import type { Line, Side } from "../model/line";
import type { Session } from "../model/session";
import { EngineWork } from "./engine-work";
import { appraisalOf, type Evaluator } from "./evaluator";
import { roughly, seenBy } from "./value";

const MOST_REMEMBERED = 2000;
const UNTIL_STOPPED = 1e9;

/** A search takes every core, so only one that was asked for goes on without end. */
const EFFORTS = {
  brief: { ms: 8000, moves: "all" },
  deeper: { ms: UNTIL_STOPPED, moves: "all", book: false },
  solve: { ms: UNTIL_STOPPED, moves: 1, book: false },
} as const;

export type Effort = keyof typeof EFFORTS;

export interface Reading extends Appraisal {
  /** It comes from the opening book. */
  book?: boolean;
}

export interface Task {
  position: string;
  effort: Effort;
  ended: boolean;
  /** The engine's latest report. */
  progress?: Analysis;
}

/** A search starts again from nothing, so its early results must not replace an earlier one's. */
const reach = (reading?: Reading) =>
  !reading || reading.book
    ? 0
    : (reading.depth ?? 0) + reading.moves.filter(({ value }) => value.exact).length;

/** Every move's value, led by a deeper search of the best, which no other can then exceed. */
function combined(side: Side | null, all: Reading | undefined, best: Reading): Reading {
  const most = seenBy(side, best.value).margin;
  const others = (all?.moves ?? [])
    .filter(({ square }) => square !== best.line[0])
    .map(({ square, value }) => ({
      square,
      value: !value.exact && seenBy(side, value).margin > most ? roughly(best.value.margin) : value,
    }));
  return { ...best, moves: [...best.moves, ...others] };
}

/** The analysis of whatever position is on the board. It keeps the deepest that it found of each. */
export class LiveAnalysis {
  readonly work: EngineWork;
  readonly #session: Session;
  readonly #known = new Map<string, { all?: Reading; best?: Reading }>();
  #task: Task | null = null;

  constructor(session: Session) {
    this.#session = session;
    this.work = new EngineWork(session);
  }

  get reading(): Reading | undefined {
    const { position, toMove } = this.#session.line.current;
    const { all, best } = this.#known.get(position) ?? {};
    const leads = best && !all?.value.exact && (best.value.exact || reach(best) > reach(all));
    return leads ? combined(toMove, all, best) : all;
  }

  /** The search under way. */
  get task(): Task | null {
    return this.#task?.ended || this.work.failure ? null : this.#task;
  }

  /** Whether every move's value is proven. */
  get isComplete(): boolean {
    return !!this.#known.get(this.#session.line.current.position)?.all?.value.exact;
  }

  /** Hears of every change; with null, nothing is to be analysed. */
  follow(line: Line | null) {
    const position = line?.current.position;
    if (position !== this.#task?.position) {
      this.#task = position ? { position, effort: "brief", ended: this.isComplete } : null;
    }
    const task = this.#task;
    if (!line || !task || task.ended) this.work.stop();
    else this.work.run(task, (evaluator) => this.#search(evaluator, line, task));
  }

  ask(effort: Effort) {
    this.#task = { position: this.#session.line.current.position, effort, ended: false };
    this.#session.update();
  }

  stop() {
    if (this.#task) this.#task.ended = true;
    this.#session.update();
  }

  async #search({ engine, signal }: Evaluator, line: Line, task: Task) {
    const { position, effort } = task;
    const onProgress = (analysis: Analysis) => {
      if (signal.aborted) return;
      task.progress = analysis;
      const reading = { ...appraisalOf(line, analysis), book: analysis.book };
      this.#remember(position, effort === "solve" ? "best" : "all", reading);
      this.#session.update();
    };
    // With a depth, even a forced move is given the whole time, which its value needs.
    const options = { position, depth: line.empties, ...EFFORTS[effort], signal, onProgress };
    onProgress(await engine.analyse(options));
    if (!signal.aborted) task.ended = true;
  }

  #remember(position: string, kind: "all" | "best", reading: Reading) {
    const known = this.#known.get(position);
    if (!reading.value.exact && reach(reading) < reach(known?.[kind])) return;
    if (!known && this.#known.size >= MOST_REMEMBERED) this.#known.clear();
    this.#known.set(position, { ...known, [kind]: reading });
  }
}
