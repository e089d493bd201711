import { EngineWork } from "../analysis/engine-work";
import { analyse } from "../analysis/live";
import { type Findings, findingsOf, type Moment, Reviewer } from "../analysis/review";
import type { Appraisal } from "../model/appraisal";
import { lineOf, type Review, withReview, withTag } from "../model/game";
import type { Line, Side } from "../model/line";
import type { Session } from "../model/session";
import * as tree from "../model/tree";
import { type Path, startsWith } from "../model/tree";
import { Puzzle } from "../puzzles/puzzle";
import type { MoveNode } from "../records/record";

/** A stored review, and what follows from it. */
export interface Report {
  /** It stands at its end. */
  line: Line;
  appraisals: Appraisal[];
  findings: Findings;
}

/** One side's errors in a line, being tried again in turn. */
export interface Retry {
  line: Line;
  moments: Moment[];
  moment: Moment;
  puzzle: Puzzle;
}

/** A move that was deleted with all that followed it, and where it was. */
interface Deletion {
  parent: Path;
  node: MoveNode;
  index: number;
}

const reports = new WeakMap<Review, Report>();

/** The work of studying a session's game. All that is worth keeping goes into the game itself. */
export class Study {
  readonly work: EngineWork;
  /** The review under way. */
  reviewer: Reviewer | null = null;
  retry: Retry | null = null;
  /** What Undo can bring back, the latest last. */
  readonly deletions: Deletion[] = [];
  readonly #session: Session;
  #live: { position: string; appraisal: Appraisal } | null = null;
  #askedForReview = false;

  constructor(session: Session) {
    this.#session = session;
    this.work = new EngineWork(session);
  }

  get human() {
    return this.retry?.puzzle.human ?? "both";
  }

  get firstPly() {
    return this.retry?.puzzle.firstPly ?? 0;
  }

  /** The move at which the board stands; none at the start. */
  get node(): MoveNode | undefined {
    return tree.nodeAt(this.#session.game, this.#path);
  }

  /** The live analysis of the position on the board. */
  get analysis(): Appraisal | undefined {
    const { line, settings } = this.#session;
    const current = settings.showSearch && this.#live?.position === line.current.position;
    return current ? this.#live?.appraisal : undefined;
  }

  /** Of the reviewed line that has most in common with the one on the board. */
  get report(): Report | undefined {
    const { squares } = this.#session.place;
    const shared = ({ line }: Review) => {
      const ply = squares.findIndex((square, ply) => square !== line[ply]);
      return ply < 0 ? squares.length : ply;
    };
    const review = this.#reviews.sort((a, b) => shared(a) - shared(b)).at(-1);
    return review && this.#reportOn(review);
  }

  /** Whether the line on the board has moves that no review covers. */
  get lacksReview(): boolean {
    const { squares } = this.#session.place;
    return squares.length > 0 && !this.#reviews.some(({ line }) => startsWith(line, squares));
  }

  /** What a review says of the last move of a path. */
  momentAt(path: Path): Moment | undefined {
    const review = this.#session.game.reviews.findLast(({ line }) => startsWith(line, path));
    return review && this.#reportOn(review).findings.moments[path.length - 1];
  }

  follow(running: boolean) {
    if (this.retry) return this.retry.puzzle.follow(running);
    const session = this.#session;
    const { line, settings } = session;
    const isNewlyAsked = settings.review && !this.#askedForReview && line.length > 0;
    this.#askedForReview = settings.review && line.length > 0;
    if (isNewlyAsked && this.lacksReview) return this.startReview();

    if (!running) this.work.leave();
    else if (this.reviewer) this.#review(this.reviewer);
    else if (settings.showSearch && !line.over) this.#analyse(line);
    else this.work.stop();
  }

  /** Goes to the end of a path, which becomes a variation if it is new. */
  goTo(path: Path) {
    this.#session.edit((game) => tree.addLine(game, path), path);
  }

  /** Goes to the next or previous alternative to the move on the board. */
  switchVariation(step: 1 | -1) {
    const { node } = this;
    const { parent, siblings } = this.#around(this.#path);
    const other = node && siblings[siblings.indexOf(node) + step];
    if (other) this.goTo([...parent, other.square]);
  }

  promoteVariation() {
    this.#session.edit((game) => tree.promote(game, this.#path));
  }

  /** Deletes the last move of a path, and all that follows it. */
  delete(path: Path) {
    const { parent, siblings } = this.#around(path);
    const node = tree.nodeAt(this.#session.game, path);
    if (!node) return;
    this.deletions.push({ parent, node, index: siblings.indexOf(node) });
    this.#session.edit((game) => tree.prune(game, path), parent);
  }

  undoDelete() {
    const deletion = this.deletions.pop();
    if (!deletion) return;
    const { parent, node, index } = deletion;
    this.#session.edit((game) => tree.graft(game, parent, node, index), [...parent, node.square]);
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

  setTitle(title: string) {
    this.#session.edit((game) => withTag(game, "Title", title));
  }

  /** Reviews the line on the board, to its end. */
  startReview() {
    const { place } = this.#session;
    this.reviewer = new Reviewer(place.at(place.length));
    this.#session.update();
  }

  cancelReview() {
    this.reviewer = null;
    this.#session.update();
  }

  errorsOf(side: Side): Moment[] {
    const moments = this.report?.findings.moments ?? [];
    return moments.filter((moment) => moment.side === side && moment.grade);
  }

  /** Sets the position before one of the errors as a puzzle. */
  startRetry(line: Line, moments: Moment[], index: number) {
    const moment = moments[index];
    if (!moment) return;
    this.work.leave();
    this.retry?.puzzle.follow(false);
    const puzzle = new Puzzle(this.#session, line.at(moment.ply - 1));
    this.retry = { line, moments, moment, puzzle };
    puzzle.restart();
  }

  endRetry() {
    const { retry } = this;
    if (!retry) return;
    retry.puzzle.follow(false);
    this.retry = null;
    this.#session.attempt(null);
    this.goTo(retry.line.at(retry.moment.ply).path);
  }

  get #path(): Path {
    return this.#session.place.path;
  }

  /** A review of a deleted line is kept, in case that is undone, but not shown. */
  get #reviews(): Review[] {
    const { game } = this.#session;
    return game.reviews.filter(({ line }) => tree.nodeAt(game, line));
  }

  #around(path: Path) {
    const { game } = this.#session;
    const parent = path.slice(0, -1);
    return { parent, siblings: (tree.nodeAt(game, parent) ?? game).children };
  }

  #reportOn(review: Review): Report {
    let report = reports.get(review);
    if (!report) {
      const { line: squares, appraisals } = review;
      const line = lineOf(this.#session.game, squares);
      report = { line, appraisals, findings: findingsOf(line, appraisals) };
      reports.set(review, report);
    }
    return report;
  }

  #review(reviewer: Reviewer) {
    const session = this.#session;
    this.work.run(reviewer, async (appraiser) => {
      const review = await reviewer.run(appraiser, () => session.update());
      this.reviewer = null;
      session.edit((game) => withReview(game, review));
    });
  }

  #analyse(line: Line) {
    const { position } = line.current;
    this.work.run(position, (appraiser) =>
      analyse(appraiser, line, (appraisal) => {
        this.#live = { position, appraisal };
        this.#session.update();
      }),
    );
  }
}
