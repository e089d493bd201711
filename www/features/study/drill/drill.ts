import { type Game, lineOf } from "../../../model/game";
import { Line, type Side } from "../../../model/line";
import type { Mode } from "../../../model/mode";
import type { Session } from "../../../model/session";
import { samePath } from "../../../model/tree";
import { reactive } from "../../../platform/signals";
import { answerPlayed } from "../../puzzles/answers";
import { afterEachPause, type Pause } from "../../puzzles/move-timer";
import { Repertoire, type Target } from "./repertoire";
import { questionCount, Schedule } from "./schedule";

/** How long a new line's position is shown, at the least, before the board moves in it. */
const NEW_LINE_MS = 600;

/** How the user did in the latest position that they were asked. */
export interface Result {
  target: Target;
  /** The move that they made last there; none if they asked to be shown it. */
  square?: string;
  /** The study's move, once they have played it or its mirror image. */
  answer?: string;
}

/** One time through the moves of a side. */
export interface Run {
  side: Side;
  schedule: Schedule;
  /** The study's moves, as they were when it began. */
  tree: Game["children"];
}

/** The board plays one side from a study, and the user finds the other's moves. It changes no game. */
export class Drill implements Mode {
  readonly repertoire: Repertoire;
  /** Where the study was left. */
  readonly place: Line;
  /** Null until a side is chosen. */
  run: Run | null = null;
  /** Whether only what follows `place` is drilled. */
  fromPlace = false;
  /** The position in which the user has yet to play the study's move. */
  question: Target | null = null;
  /** Null at the start of each line. */
  result: Result | null = null;
  readonly #session: Session;
  readonly #game: Game;
  readonly #earlier: Run | null;
  readonly #pause: Pause;
  /** What the board does after a pause. */
  private next: (() => void) | null = null;

  constructor(session: Session, pause: Pause, earlier: Run | null) {
    this.#session = session;
    this.#game = session.game;
    this.place = Line.read(session.place.position);
    this.#earlier = earlier?.tree === session.game.children ? earlier : null;
    this.repertoire = new Repertoire(session.game);
    this.#pause = (line) => Math.max(pause(line), this.result ? 0 : NEW_LINE_MS);
    reactive(this);
  }

  get human() {
    return (this.question && !this.next && this.run?.side) || "none";
  }

  /** No move can be taken back. */
  get firstPly() {
    return this.#session.line.ply;
  }

  /** Whether the study has changed beneath the drill, or been opened at another move. */
  get isOutdated(): boolean {
    const { game, place } = this.#session;
    return game.children !== this.#game.children || !samePath(place.path, this.place.path);
  }

  /** An earlier run through these same moves that was left half done. */
  get unfinished(): Run | null {
    const run = this.#earlier;
    return run?.schedule.next && (run.schedule.found || run.schedule.toRepeat) ? run : null;
  }

  get isAtLineEnd(): boolean {
    return !!this.run && !this.question && !this.next;
  }

  get isComplete(): boolean {
    return this.isAtLineEnd && !this.run?.schedule.next;
  }

  /** Whether the answer to the question is in sight. */
  get showsAnswer(): boolean {
    return !!this.question && this.result?.target === this.question;
  }

  /** How many moves a side has to find: in the whole study, or from where it was left. */
  count(side: Side, fromPlace: boolean): number {
    return questionCount(this.#targets(side, fromPlace));
  }

  /** Goes to the choice of a side, with the board where the drill would start. */
  reset(fromPlace = this.fromPlace) {
    this.fromPlace = fromPlace;
    this.run = this.question = this.result = this.next = null;
    this.#session.attempt(fromPlace ? this.place : lineOf(this.#game, []));
  }

  start(side: Side) {
    const schedule = new Schedule(this.#targets(side, this.fromPlace));
    if (schedule.total > 0) this.resume({ side, schedule, tree: this.#game.children });
  }

  resume(run: Run) {
    this.run ??= run;
    this.nextLine();
  }

  /** Sets the board one move before the next target, so that the user sees that move made. */
  nextLine() {
    const target = this.isAtLineEnd && this.run?.schedule.next;
    if (!target) return;
    this.result = null;
    const before = lineOf(this.#game, target.path.slice(0, -1));
    const square = target.path.at(-1);
    if (square) this.next = () => this.#reply(square, target);
    else this.#arriveAt(target);
    this.#session.attempt(before);
  }

  /** Counts as a miss. */
  showAnswer() {
    if (this.question && this.human !== "none" && !this.showsAnswer) this.#miss(this.question);
  }

  activate() {
    return afterEachPause(this.#session, this.#pause, () => this.next);
  }

  onMove(line: Line) {
    const { question } = this;
    if (question && !this.next && line.current.position !== question.position)
      this.#judge(question, line);
  }

  #targets(side: Side, fromPlace: boolean) {
    return this.repertoire.targets(fromPlace ? this.place : this.place.at(0), side);
  }

  #judge(target: Target, line: Line) {
    const square = line.current.move ?? undefined;
    const answer = answerPlayed(line, target.answers)?.square;
    const before = line.at(line.ply - 1);
    if (!answer) {
      this.#miss(target, square);
      this.next = () => {
        this.next = null;
        this.#session.attempt(Line.read(before.position));
      };
      return;
    }
    if (!this.showsAnswer) this.run?.schedule.pass(target);
    this.result = { target, square, answer };
    this.question = null;
    if (answer === square) return this.#goOnFrom(line);
    this.next = () => {
      const line = before.play(answer);
      this.#goOnFrom(line);
      this.#session.attempt(line);
    };
  }

  /** More wrong tries in the same position are the same miss. */
  #miss(target: Target, square?: string) {
    if (!this.showsAnswer) this.run?.schedule.miss(target);
    this.result = { target, square };
  }

  /** Asks for a move, has the board make one, or ends the line if nothing that is due comes next. */
  #goOnFrom({ current: { position } }: Line) {
    this.next = null;
    if (!this.run) return;
    const { side, schedule } = this.run;
    const replyAt = (position: string) =>
      this.repertoire.repliesAt(position, side).find(({ to }) => leadsOn(to));
    // The user may have to pass, and then the board moves again.
    const leadsOn = (position: string): boolean => schedule.isDue(position) || !!replyAt(position);
    const target = schedule.isDue(position) && schedule.pending(position);
    const reply = replyAt(position);
    if (target) this.#arriveAt(target);
    else if (reply) this.next = () => this.#reply(reply.square);
  }

  #reply(square: string, target?: Target) {
    if (target) this.#arriveAt(target);
    else this.#goOnFrom(this.#session.line.play(square));
    this.#session.reply(square);
  }

  #arriveAt(target: Target) {
    this.next = null;
    if (target.answers.length > 0) this.question = target;
    else this.run?.schedule.pass(target);
  }
}
