import { batch } from "@preact/signals";
import { Evaluator } from "../../analysis/evaluator";
import { isCostly, type Moment } from "../../analysis/findings";
import { chooseLessons, type Lesson, lessonOf, type Mistake } from "../../analysis/lesson";
import { EngineTask } from "../../model/engine-task";
import { personsSide, type Review, withReview } from "../../model/game";
import { SIDES, type Side } from "../../model/line";
import type { Session } from "../../model/session";
import { type Path, samePath, startsWith } from "../../model/tree";
import { reactive, together, watch } from "../../platform/signals";
import { momentsOf, type Report, reportOn, reviewsOf } from "./report";

/** A deeper pass moves most estimates a little, which is not worth a word. */
const NOTABLE_DISCS = 4;

/** What an open coach is about. */
interface Topic {
  /** The line that was reviewed. */
  line: Path;
  /** The move that is being explained; none while the moves are being chosen. */
  ply?: number;
  /** Where the board stood when the coach was opened. */
  from: Path;
}

/**
 * Shows three costly moves, one at a time, each from the position before it. They are chosen once
 * and kept with the review, so that neither a deeper pass nor a reload changes them.
 */
export class Coach {
  readonly work: EngineTask;
  readonly #session: Session;
  readonly #study: { readonly report: Report | undefined };
  private lessons: Lesson[] = [];
  private topic: Topic | null = null;

  constructor(session: Session, study: { readonly report: Report | undefined }) {
    this.#session = session;
    this.#study = study;
    this.work = new EngineTask(
      session,
      () => !this.lesson && this.topic,
      (_, engine, signal) => this.#prepare(new Evaluator(engine, signal)),
    );
    reactive(this);
  }

  /** The side of the person who is studying their own game. */
  get side(): Side | undefined {
    const { game, settings } = this.#session;
    return personsSide(game) ?? SIDES.find((side) => side === settings.human);
  }

  get isOpen(): boolean {
    return !!this.topic;
  }

  get isChoosing(): boolean {
    return this.isOpen && !this.topic?.ply;
  }

  get hasAdvice(): boolean {
    return this.moments.length > 0 || this.#own.some(isCostly);
  }

  /** The moves that were chosen, as the review saw them then. */
  get moments(): Mistake[] {
    const own = this.#own;
    return (this.#review?.coached ?? []).flatMap((coached) => {
      const moment = own.find(({ ply }) => ply === coached.ply);
      return moment ? { side: moment.side, square: moment.square, ...coached } : [];
    });
  }

  /** The one that is open. */
  get moment(): Mistake | undefined {
    const { ply } = this.topic ?? {};
    return ply ? this.moments.find((one) => one.ply === ply) : undefined;
  }

  get lesson(): Lesson | undefined {
    const { moment } = this;
    return this.lessons.find(
      ({ mistake, played }) =>
        mistake.best === moment?.best && samePath(played.at(mistake.ply).path, this.#path),
    );
  }

  /** What a deeper pass has since made of the open move's cost, if that is far from what was said. */
  get correctedCost(): number | undefined {
    const { moment } = this;
    const now = this.#own.find(({ ply }) => ply === moment?.ply);
    if (!moment || !now) return undefined;
    const isFar = !isCostly(now) || Math.abs(now.cost - moment.cost) >= NOTABLE_DISCS;
    return isFar ? now.cost : undefined;
  }

  open(ply = this.moments[0]?.ply) {
    const line = this.#review?.line;
    if (!line || !this.hasAdvice) return;
    this.topic = { line, ply, from: this.#session.place.path };
    if (ply) this.#session.jumpTo(line.slice(0, ply - 1));
  }

  close() {
    this.topic = null;
  }

  /** The coach stays for as long as the board keeps to its lines. */
  activate() {
    const leaving = watch(
      () => this.isOpen && !this.#isNear,
      (hasLeft) => hasLeft && this.close(),
    );
    return together(leaving, this.work.activate());
  }

  /** An open coach keeps to its own review, whichever line the board is on. */
  get #review(): Review | undefined {
    const line = this.topic?.line ?? this.#study.report?.line.squares;
    return line && reviewsOf(this.#session.game).find((one) => samePath(one.line, line));
  }

  get #report(): Report | undefined {
    const review = this.#review;
    return review && reportOn(this.#session.game, review);
  }

  get #own(): Moment[] {
    const report = this.#report;
    return report ? momentsOf(this.#session.game, report, this.side) : [];
  }

  /** It ends with the move that is being explained. */
  get #path(): Path {
    return this.topic?.line.slice(0, this.topic.ply) ?? [];
  }

  get #isNear(): boolean {
    const { topic, moment, lesson } = this;
    const { place } = this.#session;
    if (topic && !topic.ply) return this.hasAdvice && samePath(place.path, topic.from);
    const lines = [this.#path, lesson?.played.squares ?? [], lesson?.better.squares ?? []];
    const isOnLine = lines.some((squares) => startsWith(squares, place.path));
    return !!moment && isOnLine && place.ply >= moment.ply - 1;
  }

  async #prepare(evaluator: Evaluator) {
    const { moment } = this;
    const game = this.#report?.line;
    if (!game) return;
    const lessons = moment
      ? [await lessonOf(evaluator, game, moment)]
      : await chooseLessons(evaluator, game, this.#own);
    evaluator.signal.throwIfAborted();
    batch(() => {
      this.lessons = [...this.lessons, ...lessons];
      if (moment) return;
      this.#keep(lessons.map(({ mistake }) => mistake));
      this.open();
    });
  }

  #keep(mistakes: Mistake[]) {
    const review = this.#review;
    const coached = mistakes.map(({ ply, best, cost, discs }) => ({
      ply,
      best,
      cost,
      ...(discs && { discs }),
    }));
    if (review) this.#session.edit((game) => withReview(game, { ...review, coached }));
  }
}
