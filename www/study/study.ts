import type { Side } from "../board/scene";
import type { Line } from "../model/line";
import type { Session } from "../play/session";
import { Puzzle } from "../puzzles/puzzle";
import { analyse } from "./analysis";
import { Analyst } from "./analyst";
import { branchOf, Lines, type Node, promote, prune } from "./lines";
import { type Moment, Review } from "./review";
import type { Appraisal } from "./value";

/** One side's errors, being tried again in turn. */
export interface Retry {
  moments: Moment[];
  moment: Moment;
  puzzle: Puzzle;
}

/** A game being studied: its variations, the live analysis, its review, and any retry. */
export class Study {
  readonly lines: Lines;
  readonly analyst: Analyst;
  /** The move at which the board stands. */
  node: Node;
  review: Review | null = null;
  retry: Retry | null = null;
  readonly #session: Session;
  #live: { position: string; appraisal: Appraisal } | null = null;
  #askedForReview = false;

  constructor(session: Session) {
    this.#session = session;
    this.lines = new Lines(session.game);
    this.node = this.lines.add(session.game);
    this.analyst = new Analyst(session);
  }

  get human() {
    return this.retry?.puzzle.human ?? "both";
  }

  get firstPly() {
    return this.retry?.puzzle.firstPly ?? 0;
  }

  /** The live analysis of the position on the board. */
  get analysis(): Appraisal | undefined {
    const { game, settings } = this.#session;
    const current = settings.showSearch && this.#live?.position === game.current.position;
    return current ? this.#live?.appraisal : undefined;
  }

  /** What the review says of a move, if it is in the line that was reviewed. */
  momentAt({ transcript, ply }: Node): Moment | undefined {
    const reviewed = this.review?.game.transcript.startsWith(transcript);
    return reviewed ? this.review?.findings?.moments[ply - 1] : undefined;
  }

  follow(running: boolean) {
    if (this.retry) return this.retry.puzzle.follow(running);
    const session = this.#session;
    const { game, settings } = session;
    this.node = this.lines.add(game);
    // Playing a move that is already known brings back the rest of its line.
    if (game.ply === game.length && this.node.children.length > 0) return this.goTo(this.node);
    if (settings.review && !this.#askedForReview && game.length > 0) return this.startReview();

    const { review } = this;
    if (!running) this.analyst.leave();
    else if (review && !review.findings) {
      this.analyst.pursue(review, (oracle) => review.run(oracle, () => session.update()));
    } else if (settings.showSearch && !game.over) this.#analyse(game);
    else this.analyst.stop();
  }

  goTo(node: Node) {
    this.#session.resume(this.lines.gameAt(node));
  }

  /** Goes to a line, which becomes a variation if it is new. */
  explore(game: Line) {
    this.goTo(this.lines.add(game));
  }

  /** Goes to the next or previous alternative to the move on the board. */
  switchVariation(step: 1 | -1) {
    const siblings = this.node.parent?.children ?? [];
    const other = siblings[siblings.indexOf(this.node) + step];
    if (other) this.goTo(other);
  }

  promoteVariation() {
    promote(this.node);
    this.goTo(this.node);
  }

  deleteVariation() {
    const branch = branchOf(this.node);
    if (!branch?.parent) return;
    prune(branch);
    this.goTo(branch.parent);
  }

  /** Reviews the main line. */
  startReview() {
    const main = this.lines.gameAt(this.lines.root);
    this.#askedForReview = true;
    this.review = new Review(main.at(main.length));
    this.#session.update();
  }

  cancelReview() {
    this.review = null;
    this.#session.update();
  }

  errorsOf(side: Side): Moment[] {
    const moments = this.review?.findings?.moments ?? [];
    return moments.filter((moment) => moment.side === side && moment.grade);
  }

  /** Sets the position before one of the errors as a puzzle. */
  startRetry(moments: Moment[], index: number) {
    const moment = moments[index];
    if (!this.review || !moment) return;
    this.analyst.leave();
    this.retry?.puzzle.follow(false);
    const puzzle = new Puzzle(this.#session, this.review.game.at(moment.ply - 1));
    this.retry = { moments, moment, puzzle };
    puzzle.restart();
  }

  endRetry() {
    const { retry, review } = this;
    if (!retry || !review) return;
    retry.puzzle.follow(false);
    this.retry = null;
    this.explore(review.game.at(retry.moment.ply));
  }

  #analyse(game: Line) {
    const { position } = game.current;
    this.analyst.pursue(position, (oracle) =>
      analyse(oracle, game, (appraisal) => {
        this.#live = { position, appraisal };
        this.#session.update();
      }),
    );
  }
}
