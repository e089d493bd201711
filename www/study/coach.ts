import { EngineWork } from "../analysis/engine-work";
import { costliest, isCostly, type Moment } from "../analysis/findings";
import { type Lesson, lessonOf } from "../analysis/lesson";
import { personsSide } from "../model/game";
import { SIDES, type Side } from "../model/line";
import type { Session } from "../model/session";
import { type Path, startsWith } from "../model/tree";
import type { Report } from "./report";

interface Reviews {
  readonly report: Report | undefined;
  momentAt(path: Path): Moment | undefined;
}

/** Shows the moves that cost most, one at a time, each from the position before it. */
export class Coach {
  readonly work: EngineWork;
  readonly #session: Session;
  readonly #reviews: Reviews;
  readonly #lessons = new Map<string, Lesson>();
  /** It ends with the move that is being explained. */
  #path: Path | null = null;

  constructor(session: Session, reviews: Reviews) {
    this.#session = session;
    this.#reviews = reviews;
    this.work = new EngineWork(session);
  }

  /** The side of the person who is studying their own game. */
  get side(): Side | undefined {
    const { game, settings } = this.#session;
    return personsSide(game) ?? SIDES.find((side) => side === settings.human);
  }

  get moments(): Moment[] {
    const { side } = this;
    const all = this.#reviews.report?.findings.moments ?? [];
    return costliest(all.filter((moment) => !side || moment.side === side));
  }

  /** The one that is open, as the latest pass of the review sees it. */
  get moment(): Moment | undefined {
    return this.#path ? this.#reviews.momentAt(this.#path) : undefined;
  }

  get lesson(): Lesson | undefined {
    return this.#lessons.get(this.#topic);
  }

  open(moment = this.moments[0]) {
    const line = this.#reviews.report?.line;
    if (!moment || !line) return;
    this.#path = line.at(moment.ply).path;
    this.#session.edit((game) => game, this.#path.slice(0, -1));
  }

  close() {
    this.#path = null;
    this.#session.update();
  }

  /** Hears of every change. The coach stays for as long as the board keeps to its lines. */
  follow() {
    const { moment, lesson } = this;
    const { place } = this.#session;
    const lines = [this.#path ?? [], lesson?.played.squares ?? [], lesson?.better.squares ?? []];
    const isNear = lines.some((squares) => startsWith(squares, place.path));
    if (!moment || !isNear || place.ply < moment.ply - 1) {
      this.#path = null;
      return this.work.stop();
    }
    // A deeper pass has cleared the move.
    if (!isCostly(moment)) {
      this.#path = null;
      return this.open();
    }
    const topic = this.#topic;
    if (lesson) return;
    this.work.run(topic, async (evaluator) => {
      this.#lessons.set(topic, await lessonOf(evaluator, place.at(moment.ply - 1), moment));
    });
  }

  get #topic(): string {
    return `${this.#path?.join("")} ${this.moment?.best}`;
  }
}
