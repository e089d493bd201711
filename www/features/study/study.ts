import { batch, computed } from "@preact/signals";
import { Evaluator } from "../../analysis/evaluator";
import type { Moment } from "../../analysis/findings";
import { LiveAnalysis, type Reading } from "../../analysis/live";
import { nextPass, passesOf, type Reviewer } from "../../analysis/review";
import { keepingCoached } from "../../model/coached";
import { EngineTask } from "../../model/engine-task";
import { type Game, wasPlayedHere, withReview, withTag } from "../../model/game";
import type { Line, Side } from "../../model/line";
import type { Mode } from "../../model/mode";
import type { Session } from "../../model/session";
import * as tree from "../../model/tree";
import { type Path, parentAt, samePath, startsWith } from "../../model/tree";
import { reactive, together, watch } from "../../platform/signals";
import type { MoveNode } from "../../records/record";
import { pauseAfter } from "../../ui/pace";
import { Forecast } from "../playouts/forecast";
import { Puzzle } from "../puzzles/puzzle";
import { Coach } from "./coach";
import { Drill, type Run } from "./drill/drill";
import { withDeletionUndone, withMoveReplaced, withoutMove } from "./edits";
import { momentsOf, type Report, reportAlong, reportOn, reviewsOf } from "./report";
import { criteriaOf, type Retry, type Series } from "./retry";

export type Pane = "report" | "notes";

/** A move that has just been deleted, or replaced by the last of `path`. */
interface LastEdit {
  /** Where that left the board. */
  path: Path;
  square: string;
  /** How many moves of its line followed it, and how many follow the one that replaced it. */
  after?: [before: number, now: number];
}

/** The work of studying a session's game. All that is worth keeping goes into the game itself. */
export class Study implements Mode {
  readonly live: LiveAnalysis;
  readonly coach: Coach;
  readonly forecast: Forecast;
  /** The pass of a review that is under way. */
  reviewer: Reviewer | null = null;
  /** How far it has got, from 0 to 1. */
  progress = 0;
  retry: Retry | null = null;
  drill: Drill | null = null;
  lastEdit: LastEdit | undefined;
  /** The move that the next one to be played will replace. The board stands just before it. */
  replacing: Path | null = null;
  /** The square under the mouse, a finger or the keyboard. */
  pointed: string | null = null;
  /** What the reader has opened beside the moves. */
  pane: Pane | null = null;
  readonly #session: Session;
  readonly #reviewing: EngineTask;
  readonly #reviews = computed(() => reviewsOf(this.#session.game));
  /** The run of the last drill, which the next can go on with. */
  #lastRun: Run | null = null;
  /** Where the board stood when the coach was asked for, until the review is there to open it. */
  #awaitsCoach: Line | null = null;

  /** `record` is the game as its author published it, if the study is one that a page embeds. */
  constructor(
    session: Session,
    readonly record?: Game,
  ) {
    this.#session = session;
    this.#reviewing = new EngineTask(
      session,
      // The reader is waiting for the coach, so a deeper pass gives way to it.
      () => !this.#exercise && !this.coach.isChoosing && this.reviewer,
      (reviewer, engine, signal) => this.#review(reviewer, new Evaluator(engine, signal)),
      // Only a review that a page's attribute has started is nobody's.
      { isAwaited: () => !session.settings.review || wasPlayedHere(session.game) },
    );
    this.live = new LiveAnalysis(session, () => !this.#exercise && this.isAnalysing);
    this.coach = new Coach(session, this);
    this.forecast = new Forecast(session, () => !this.#exercise && !this.coach.moment);
    reactive(this);
  }

  /** The piece of work that has failed, if one has. */
  get work(): EngineTask | undefined {
    return [this.#reviewing, this.coach.work, this.live.work].find(({ failure }) => failure);
  }

  get human() {
    return this.#exercise?.human ?? "both";
  }

  get firstPly() {
    return this.#exercise?.firstPly ?? 0;
  }

  /** The move at which the board stands; none at the start. */
  get node(): MoveNode | undefined {
    return tree.nodeAt(this.#session.game, this.#path);
  }

  /** What the record says of the move on the board, whatever the reader has typed since. */
  get authorsComment(): string | undefined {
    return this.record && parentAt(this.record, this.#session.place)?.comment;
  }

  /** Whether the position on the board is being analysed. A first pass has the engine to itself. */
  get isAnalysing(): boolean {
    const { line, settings } = this.#session;
    return settings.showSearch && !line.over && this.reviewer?.pass !== 1 && !this.coach.isOpen;
  }

  /** The live analysis of the position on the board. */
  get analysis(): Reading | undefined {
    return this.isAnalysing ? this.live.reading : undefined;
  }

  /** Of the reviewed line that has most in common with the one on the board. */
  get report(): Report | undefined {
    return reportAlong(this.#session.game, this.#session.place.squares);
  }

  /** Whether the line on the board has moves that no review covers. */
  get lacksReview(): boolean {
    const { squares } = this.#session.place;
    return squares.length > 0 && !this.#reviews.value.some(({ line }) => startsWith(line, squares));
  }

  /** What a review says of the last move of a path. */
  momentAt(path: Path): Moment | undefined {
    const review = this.#reviews.value.findLast(({ line }) => startsWith(line, path));
    return review && reportOn(this.#session.game, review).findings.moments[path.length - 1];
  }

  activate() {
    const session = this.#session;
    return together(
      this.#reviewing.activate(),
      this.live.work.activate(),
      this.coach.activate(),
      this.forecast.activate(),
      watch(
        () => this.#exercise,
        (exercise) => exercise?.activate?.(),
      ),
      watch(
        () => this.drill?.isOutdated,
        (isOutdated) => isOutdated && this.endDrill(),
      ),
      watch(
        () => this.replacing && !samePath(this.#path, this.replacing.slice(0, -1)),
        (hasLeft) => {
          if (hasLeft) this.replacing = null;
        },
      ),
      // A retry leaves the place in the game alone, so only the browser's history moves it meanwhile.
      watch(
        () => session.place.position,
        () => this.#leaveRetry(),
      ),
      watch(
        () => this.retry?.puzzle.feedback?.kept && !this.retry.puzzle.wantsSolution,
        (isFound) => isFound && this.retry?.series.onFound?.(),
      ),
      watch(
        () => session.settings.review && session.place.length > 0,
        (isAsked) => isAsked && this.#onAskedForReview(),
      ),
    );
  }

  onMove(line: Line) {
    if (this.#exercise) this.#exercise.onMove?.(line);
    else if (this.replacing) this.#replace(this.replacing, line.path);
  }

  /** Goes to the end of a path, which becomes a variation if it is new. */
  goTo(path: Path) {
    this.#session.edit((game) => tree.addLine(game, path), path);
  }

  /** Goes to the next or previous alternative to the move on the board. */
  switchVariation(step: 1 | -1) {
    const path = tree.sibling(this.#session.game, this.#path, step);
    if (path) this.goTo(path);
  }

  promoteVariation() {
    this.#session.edit((game) => tree.promote(game, this.#path));
  }

  /** Deletes the last move of a path, and all that follows it. */
  delete(path: Path) {
    this.lastEdit = { path: path.slice(0, -1), square: path.at(-1) ?? "" };
    this.#session.edit((game) => withoutMove(game, path), this.lastEdit.path);
  }

  undoDelete() {
    const undone = withDeletionUndone(this.#session.game);
    this.lastEdit = undefined;
    if (undone) this.#session.edit(() => undone.game, undone.path);
  }

  /** Steps back, so that the next move that is played takes the place of the one on the board. */
  startReplacing() {
    this.replacing = this.#path;
    this.#session.jumpTo(this.replacing.slice(0, -1));
  }

  /** Sets the comment or the mark of the move on the board. An empty one is removed. */
  annotate<Key extends "comment" | "mark">(key: Key, value: MoveNode[Key] | "") {
    const change = <Node extends object>(node: Node) => {
      const changed = { ...node, [key]: value };
      if (!value) Reflect.deleteProperty(changed, key);
      return changed;
    };
    this.#session.edit((game) => tree.edit(game, this.#path, change));
  }

  setTag(name: string, value: string) {
    this.#session.edit((game) => withTag(game, name, value));
  }

  setResult(result: string) {
    this.#session.edit((game) => ({ ...game, result }));
  }

  /** Says that the players and the result are those of the main line as it now is. */
  markAsPlayed() {
    this.#session.edit((game) => ({ ...game, played: tree.lineThrough(game) }));
  }

  /** Reviews the line on the board to its end, or goes on with its review from the last pass. */
  startReview() {
    const { place } = this.#session;
    const report = this.lacksReview ? undefined : this.report;
    this.reviewer = nextPass(report?.line ?? place.at(place.length), report?.passes ?? 0);
    this.progress = 0;
  }

  cancelReview() {
    this.reviewer = this.#awaitsCoach = null;
  }

  errorsOf(side: Side): Moment[] {
    const { report } = this;
    return report ? momentsOf(this.#session.game, report, side).filter(({ grade }) => grade) : [];
  }

  /** Sets the position before each of some errors as a puzzle, in turn. */
  startRetry(line: Line, moments: Moment[], index: number) {
    const [moment, following] = moments.slice(index);
    const next = following && (() => this.startRetry(line, moments, index + 1));
    if (moment) this.retryOne(line, moment, { number: index + 1, total: moments.length, next });
  }

  retryOne(line: Line, moment: Moment, series: Series) {
    const criteria = criteriaOf(moment, this.report?.passes || 1);
    const puzzle = new Puzzle(this.#session, line.at(moment.ply - 1), criteria);
    this.retry = { line, moment, puzzle, series };
    puzzle.restart();
  }

  endRetry() {
    const { retry } = this;
    if (!retry) return;
    this.#leaveRetry();
    this.goTo(retry.line.at(retry.moment.ply).path);
  }

  /** Sets the study aside, and asks which side is to be drilled. */
  startDrill() {
    this.drill = new Drill(this.#session, (line) => pauseAfter(line, false), this.#lastRun);
    this.drill.reset();
  }

  /** Returns to the study: to one of its moves, or else to where it was left. */
  endDrill(path?: Path) {
    this.#lastRun = this.drill?.run ?? this.#lastRun;
    this.drill = null;
    this.#session.attempt(null);
    if (path) this.goTo(path);
  }

  get #path(): Path {
    return this.#session.place.path;
  }

  /** What has the board in the study's place. */
  get #exercise(): Mode | undefined {
    return this.drill ?? this.retry?.puzzle;
  }

  #leaveRetry() {
    if (this.retry) this.#session.attempt(null);
    this.retry = null;
  }

  #replace(old: Path, path: Path) {
    const session = this.#session;
    this.replacing = null;
    if (samePath(old, path)) return;
    const after = (path: Path) => tree.lineThrough(session.game, path).length - path.length;
    const before = after(old);
    session.edit((game) => withMoveReplaced(game, old, path.at(-1) ?? ""), path);
    this.lastEdit = { path, square: old.at(-1) ?? "", after: [before, after(path)] };
  }

  /** After a game that was played here, the coach comes with the review. */
  #onAskedForReview() {
    this.retry = null;
    this.endDrill();
    const { game, place } = this.#session;
    this.#awaitsCoach = wasPlayedHere(game) ? place : null;
    const isUnderWay = this.reviewer && samePath(this.reviewer.game.squares, place.squares);
    if (!isUnderWay) this.startReview();
    if (!this.lacksReview && this.report?.passes) this.#openCoach();
  }

  /** Not if the player has moved the board meanwhile. */
  #openCoach() {
    const isAwaited = this.#awaitsCoach?.position === this.#session.place.position;
    this.#awaitsCoach = null;
    if (isAwaited) this.coach.open();
  }

  async #review(reviewer: Reviewer, evaluator: Evaluator) {
    const { game: line } = reviewer;
    const review = await reviewer.run(evaluator, () => (this.progress = reviewer.progress));
    batch(() => {
      this.reviewer = nextPass(line, passesOf(line, review.appraisals));
      this.progress = 0;
      this.#session.edit((game) => withReview(game, keepingCoached(review, game.reviews)));
      this.#openCoach();
    });
  }
}
