import { Line } from "../../model/line";
import type { Mode, Outcome } from "../../model/mode";
import type { Session } from "../../model/session";
import { type Parent, parentAt } from "../../model/tree";
import { reactive } from "../../platform/signals";
import { mainLine } from "../../records/record";
import { answerPlayed, type Note, namesAny, noteOn, offersChoice, soundMoves } from "./answers";
import { afterEachPause, type Pause } from "./move-timer";

/** The first sound move is the answer. The other variations are wrong tries, unless they are praised. */
export const answersAt = (parent: Parent | undefined) =>
  soundMoves(parent?.children ?? []).filter(
    ({ mark }, index) => index === 0 || mark === "!" || mark === "!!",
  );

/** A position in a record whose own continuation is the answer. It needs no engine. */
export class AuthoredPuzzle implements Mode {
  readonly start: Line;
  /** Once it is solved or the solution is shown, the line can only be stepped through. */
  state: "solving" | "solved" | "shown" = "solving";
  readonly #session: Session;
  readonly #pause: Pause;

  constructor(session: Session, pause: Pause) {
    this.#session = session;
    this.#pause = pause;
    this.start = Line.read(session.line.position);
    reactive(this);
  }

  get reader() {
    return this.start.current.toMove;
  }

  get human() {
    return (this.state === "solving" && !this.#departure && this.reader) || "none";
  }

  get firstPly() {
    return this.start.ply;
  }

  get outcome(): Outcome | null {
    if (this.state === "solved") return "solved";
    return this.state === "shown" || this.wrongTry ? "failed" : null;
  }

  /** The board at the reader's move that is not the answer, while that move is on the board. */
  get wrongTry(): Line | undefined {
    return this.#mirrored ? undefined : this.#departure;
  }

  /** The board at the reader's latest move. */
  get lastTry(): Line | undefined {
    return this.#tries.at(-1);
  }

  /** The moves and comments that give nothing away, and those that explain a wrong try. */
  get notes(): Note[] {
    const { game, line } = this.#session;
    const { wrongTry, start } = this;
    const isSolving = this.state === "solving";
    const end = isSolving && !wrongTry ? line.ply : line.length;
    const moves = line.squares.slice(start.ply, end).map((square, index) => {
      const ply = start.ply + index + 1;
      return noteOn(line, ply, { ...parentAt(game, line.at(ply)), square });
    });
    const notes = [{ ply: start.ply, comment: parentAt(game, start)?.comment }, ...moves];
    if (!isSolving) return notes;

    const lastRight = this.#tries.findLast(({ ply }) => ply < (this.#departure?.ply ?? Infinity));
    const from = lastRight ?? start;
    const ahead = this.#solutionFrom(from);
    const turn = ahead.plies.findIndex(
      ({ toMove }, ply) => ply >= from.ply && toMove === this.reader,
    );
    const answers = turn < 0 ? [] : answersAt(parentAt(game, ahead.at(turn)));
    const legal = ahead.plies[turn]?.legal ?? [];
    const isQuestion = (ply: number, comment: string) =>
      ply === turn && offersChoice(comment, legal);
    const tells = ({ ply, comment = "" }: Note) =>
      ply >= from.ply && ply <= turn && namesAny(comment, answers) && !isQuestion(ply, comment);
    return notes.map((note) => (tells(note) ? { ...note, comment: undefined } : note));
  }

  /** Takes a wrong try back, or else starts over. */
  retry() {
    const { wrongTry } = this;
    this.state = "solving";
    this.#session.attempt(
      wrongTry ? Line.read(wrongTry.at(wrongTry.ply - 1).position) : this.start,
    );
  }

  reveal() {
    this.state = "shown";
    this.#session.attempt(this.#solutionFrom(this.start).at(this.start.ply));
  }

  activate() {
    return afterEachPause(this.#session, this.#pause, () => this.#response);
  }

  /** A wrong try brings the variation that explains it, and the last right one ends the puzzle. */
  onMove(line: Line) {
    if (this.#mirrored) return;
    const parent = parentAt(this.#session.game, line);
    if (this.#departure) {
      const squares = (parent ? mainLine(parent) : []).map(({ square }) => square).join("");
      if (squares) this.#session.attempt(line.play(squares).at(line.ply));
    } else if (!this.#nextAt(line)) this.state = "solved";
  }

  /** What the board is to do after a pause. */
  get #response(): (() => void) | null {
    const session = this.#session;
    const { line } = session;
    if (this.state !== "solving") return null;
    const mirrored = this.#mirrored;
    if (mirrored) {
      return () => {
        session.attempt(line.at(line.ply - 1).play(mirrored.square));
        this.onMove(session.line);
      };
    }
    const next = !this.#departure && line.current.toMove !== this.reader && this.#nextAt(line);
    return next ? () => session.reply(next.square) : null;
  }

  /** The board at each of the reader's moves. */
  get #tries(): Line[] {
    const { line } = this.#session;
    const isTry = (ply: number) =>
      ply > this.start.ply && ply <= line.ply && line.plies[ply - 1]?.toMove === this.reader;
    return [...line.plies.keys()].filter(isTry).map((ply) => line.at(ply));
  }

  /** The first try that is not one of the answers. */
  get #departure(): Line | undefined {
    return this.#tries.find(
      (line) => !this.#answersBefore(line).some(({ square }) => square === line.current.move),
    );
  }

  /** The answer, if the reader has played its mirror image. */
  get #mirrored() {
    const line = this.#departure;
    return line && answerPlayed(line, this.#answersBefore(line));
  }

  #answersBefore(line: Line) {
    return answersAt(parentAt(this.#session.game, line.at(line.ply - 1)));
  }

  #nextAt(line: Line) {
    const parent = parentAt(this.#session.game, line);
    return line.current.toMove === this.reader ? answersAt(parent)[0] : parent?.children[0];
  }

  #solutionFrom(line: Line): Line {
    const next = this.#nextAt(line);
    return next ? this.#solutionFrom(line.play(next.square)) : line;
  }
}
