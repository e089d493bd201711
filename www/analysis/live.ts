import { computed, signal, untracked } from "@preact/signals";
import type { Analysis, Engine } from "../engine";
import type { Appraisal } from "../model/appraisal";
import { EngineTask } from "../model/engine-task";
import type { Line, Side } from "../model/line";
import type { Session } from "../model/session";
import { reactive } from "../platform/signals";
import { appraisalOf } from "./evaluator";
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
  line: Line;
  effort: Effort;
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
    .map(({ value, ...move }) => ({
      ...move,
      value: !value.exact && seenBy(side, value).margin > most ? roughly(best.value.margin) : value,
    }));
  return { ...best, moves: [...best.moves, ...others] };
}

/** The analysis of whatever position is on the board. It keeps the deepest that it found of each. */
export class LiveAnalysis {
  readonly work: EngineTask;
  private known = new Map<string, { all?: Reading; best?: Reading }>();
  readonly #session: Session;
  /** The search for the position on the board, until it ends. Each position begins with a brief one. */
  readonly #search;

  constructor(session: Session, isWanted: () => boolean) {
    this.#session = session;
    const position = computed(() => session.running && isWanted() && session.line.current.position);
    const first = () => signal(this.isComplete ? null : this.#taskFor("brief"));
    this.#search = computed(() => (position.value ? untracked(first) : null));
    this.work = new EngineTask(
      session,
      () => this.#search.value?.value,
      (task, engine, signal) => this.#analyse(task, engine, signal),
      { isAwaited: ({ effort }) => effort !== "brief" },
    );
    reactive(this);
  }

  get reading(): Reading | undefined {
    const { position, toMove } = this.#session.line.current;
    const { all, best } = this.known.get(position) ?? {};
    const leads = best && !all?.value.exact && (best.value.exact || reach(best) > reach(all));
    return leads ? combined(toMove, all, best) : all;
  }

  /** The search under way. */
  get task(): Task | null {
    return (!this.work.failure && this.#search.value?.value) || null;
  }

  /** Whether every move's value is proven. */
  get isComplete(): boolean {
    return !!this.known.get(this.#session.line.current.position)?.all?.value.exact;
  }

  ask(effort: Effort) {
    this.#start(this.#taskFor(effort));
  }

  stop() {
    this.#start(null);
  }

  #start(task: Task | null) {
    if (this.#search.value) this.#search.value.value = task;
  }

  #taskFor(effort: Effort): Task {
    return reactive({ line: this.#session.line, effort, progress: undefined });
  }

  async #analyse(task: Task, engine: Engine, signal: AbortSignal) {
    const { line, effort } = task;
    const { position } = line.current;
    const onProgress = (analysis: Analysis) => {
      if (signal.aborted) return;
      task.progress = analysis;
      const reading = { ...appraisalOf(line, analysis), book: analysis.book };
      this.#remember(position, effort === "solve" ? "best" : "all", reading);
    };
    // With a depth, even a forced move is given the whole time, which its value needs.
    const options = { position, depth: line.empties, ...EFFORTS[effort], signal, onProgress };
    onProgress(await engine.analyse(options));
    if (!signal.aborted) this.stop();
  }

  #remember(position: string, kind: "all" | "best", reading: Reading) {
    const known = this.known.get(position);
    if (!reading.value.exact && reach(reading) < reach(known?.[kind])) return;
    const isFull = !known && this.known.size >= MOST_REMEMBERED;
    this.known = new Map(isFull ? [] : this.known).set(position, { ...known, [kind]: reading });
  }
}
