import { Evaluator } from "../../analysis/evaluator";
import { costliest, isCostly, type Moment } from "../../analysis/findings";
import { type Lesson, lessonOf } from "../../analysis/lesson";
import { EngineTask } from "../../model/engine-task";
import { friendsSide, personsSide } from "../../model/game";
import { SIDES, type Side } from "../../model/line";
import { moversOf } from "../../model/played";
import type { Session } from "../../model/session";
import { type Path, sharedLength, startsWith } from "../../model/tree";
import { reactive, together, watch } from "../../platform/signals";
import type { Report } from "./report";

interface Reviews {
  readonly report: Report | undefined;
  momentAt(path: Path): Moment | undefined;
}

/** Shows the moves that cost most, one at a time, each from the position before it. */
export class Coach {
  readonly work: EngineTask;
  readonly #session: Session;
  readonly #reviews: Reviews;
  private lessons = new Map<string, Lesson>();
  /** It ends with the move that is being explained. */
  private path: Path | null = null;

  constructor(session: Session, reviews: Reviews) {
    this.#session = session;
    this.#reviews = reviews;
    this.work = new EngineTask(
      session,
      () => !this.lesson && this.moment && this.#topic,
      (topic, engine, signal) => this.#prepare(topic, new Evaluator(engine, signal)),
    );
    reactive(this);
  }

  /** The side of the person who is studying their own game. */
  get side(): Side | undefined {
    const { game, settings } = this.#session;
    return personsSide(game) ?? SIDES.find((side) => side === settings.human);
  }

  get moments(): Moment[] {
    return costliest(this.own(this.side));
  }

  /** The reviewed moves of a side, or of both. Those of the person are the ones that they made. */
  own(side?: Side): Moment[] {
    const { game } = this.#session;
    const { line, findings } = this.#reviews.report ?? {};
    const isPersons = side && side === personsSide(game) && !friendsSide(game);
    const played = sharedLength(line?.squares ?? [], game.played ?? []);
    const movers = isPersons ? moversOf(game).slice(0, played) : [];
    return (findings?.moments ?? []).filter((moment) => {
      const mover = movers[moment.ply - 1];
      return mover ? mover.kind === "person" : !side || moment.side === side;
    });
  }

  /** The one that is open, as the latest pass of the review sees it. */
  get moment(): Moment | undefined {
    return this.path ? this.#reviews.momentAt(this.path) : undefined;
  }

  get lesson(): Lesson | undefined {
    return this.lessons.get(this.#topic);
  }

  open(moment = this.moments[0]) {
    const line = this.#reviews.report?.line;
    if (!moment || !line) return;
    this.path = line.at(moment.ply).path;
    this.#session.jumpTo(this.path.slice(0, -1));
  }

  close() {
    this.path = null;
  }

  /** The coach stays for as long as the board keeps to its lines, and the move is still costly. */
  activate() {
    const leaving = watch(
      () => !!this.path && !this.#isNear,
      (hasLeft) => hasLeft && this.close(),
    );
    // A deeper pass may clear the move.
    const clearing = watch(
      () => this.moment,
      (moment) => {
        if (!moment || isCostly(moment)) return;
        this.close();
        this.open();
      },
    );
    return together(leaving, clearing, this.work.activate());
  }

  get #isNear(): boolean {
    const { moment, lesson } = this;
    const { place } = this.#session;
    const lines = [this.path ?? [], lesson?.played.squares ?? [], lesson?.better.squares ?? []];
    const isOnLine = lines.some((squares) => startsWith(squares, place.path));
    return !!moment && isOnLine && place.ply >= moment.ply - 1;
  }

  async #prepare(topic: string, evaluator: Evaluator) {
    const { moment } = this;
    if (!moment) return;
    const lesson = await lessonOf(evaluator, this.#session.place.at(moment.ply - 1), moment);
    this.lessons = new Map(this.lessons).set(topic, lesson);
  }

  get #topic(): string {
    return `${this.path?.join("")} ${this.moment?.best}`;
  }
}
