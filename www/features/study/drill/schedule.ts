import { reactive } from "../../../platform/signals";
import type { Target } from "./repertoire";

/** How many other moves come between a miss and its return, if there are that many left. */
export const GAP = 3;

export const questionCount = (targets: Target[]) =>
  targets.filter(({ answers }) => answers.length > 0).length;

/** Which of a drill's positions are still to come, and in what order. */
export class Schedule {
  /** How many moves there are to find. */
  readonly total: number;
  /** How many of them have been found unaided. */
  found = 0;
  /** How many missed moves are still to come back. */
  toRepeat = 0;
  /** Every position in which a move has been missed. */
  readonly missed = new Set<Target>();
  readonly #unseen: Map<string, Target>;
  readonly #repeats = new Map<string, { target: Target; dueAt: number }>();
  #movesPlayed = 0;

  constructor(targets: Target[]) {
    this.total = questionCount(targets);
    this.#unseen = new Map(targets.map((target) => [target.position, target]));
    reactive(this);
  }

  /** Where the next line leads; nowhere once the drill is complete. */
  get next(): Target | undefined {
    const [repeat] = this.#repeats.values();
    const [unseen] = this.#unseen.values();
    return repeat && (!unseen || this.isDue(repeat.target.position)) ? repeat.target : unseen;
  }

  /** The target at a position, unless the drill is done with it. */
  pending(position: string): Target | undefined {
    return this.#unseen.get(position) ?? this.#repeats.get(position)?.target;
  }

  /** Whether a line that could go on to a position should. */
  isDue(position: string): boolean {
    const repeat = this.#repeats.get(position);
    return repeat ? repeat.dueAt <= this.#movesPlayed : this.#unseen.has(position);
  }

  /** The move was found unaided, or there was none to find. */
  pass({ position, answers }: Target) {
    this.#remove(position);
    if (answers.length === 0) return;
    this.found++;
    this.#movesPlayed++;
  }

  /** The move had to be shown, and takes its place behind the other repeats. */
  miss(target: Target) {
    this.#remove(target.position);
    this.missed.add(target);
    this.#repeats.set(target.position, { target, dueAt: ++this.#movesPlayed + GAP });
    this.toRepeat++;
  }

  #remove(position: string) {
    this.#unseen.delete(position);
    if (this.#repeats.delete(position)) this.toRepeat--;
  }
}
