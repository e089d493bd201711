import type { Appraisal } from "../model/appraisal";
import type { Review } from "../model/game";
import type { Line, Side } from "../model/line";
import type { Appraiser } from "./appraiser";
import { seenBy, type Verdict, weigh } from "./value";

const SOLVED_EMPTIES = 18;
/** Shared among the positions that are searched. The solver needs about a second more. */
const SEARCH_MS = 8500;
/** The costliest moves by estimate are checked against a search of the move that seemed better. */
const MOST_CHECKS = 8;
const SUSPECT_LOSS = 0.05;
const MOST_MS_A_POSITION = 400;

/** The verdict on the move that led to `ply`. */
export interface Moment extends Verdict {
  ply: number;
  side: Side;
  square: string;
}

export interface Findings {
  /** One for each move. */
  moments: Moment[];
  /** The move on which the game turned, if it did. */
  turn: Moment | undefined;
}

/** The work of reviewing a line. */
export class Reviewer {
  /** Of the last positions, since the work goes backwards; when it is done, of each ply. */
  readonly appraisals: Appraisal[] = [];

  /** `game` stands at its end. */
  constructor(readonly game: Line) {}

  /** Carries on from wherever it was cancelled. */
  async run(appraiser: Appraiser, onProgress: () => void): Promise<Review> {
    const { game, appraisals } = this;
    const searched = game.plies.filter((_, ply) => game.at(ply).empties > SOLVED_EMPTIES);
    const ms = Math.min(MOST_MS_A_POSITION, SEARCH_MS / (searched.length + MOST_CHECKS));
    for (let ply = game.length - appraisals.length; ply >= 0; ply--) {
      const { legal } = game.at(ply).current;
      const [next] = appraisals;
      const forced = next && legal.length === 1 && { value: next.value, line: legal, moves: [] };
      appraisals.unshift(forced || (await appraiser.appraise(game.at(ply), SOLVED_EMPTIES, ms)));
      onProgress();
    }
    const suspects = findingsOf(game, appraisals).moments.filter(
      ({ discs, loss }) => discs === undefined && loss >= SUSPECT_LOSS,
    );
    for (const { ply } of suspects.sort((a, b) => b.loss - a.loss).slice(0, MOST_CHECKS)) {
      const before = appraisals[ply - 1];
      const better = game.at(ply - 1).play(`${before?.line[0]}`);
      if (before) before.afterBest = (await appraiser.appraise(better, SOLVED_EMPTIES, ms)).value;
    }
    const line = game.squares;
    return { line, appraisals: appraisals.map((appraisal, ply) => trimmed(appraisal, line[ply])) };
  }
}

/** All that the verdict on the move that was played needs, since a review is stored. */
const trimmed = (appraisal: Appraisal, played?: string): Appraisal => ({
  ...appraisal,
  line: appraisal.line.slice(0, 1),
  moves: appraisal.moves.filter(({ square }) => square === played),
});

export function findingsOf(game: Line, appraisals: Appraisal[]): Findings {
  const moments = appraisals.flatMap((after, ply) => {
    const before = appraisals[ply - 1];
    const side = game.plies[ply - 1]?.toMove;
    const square = game.plies[ply]?.move;
    if (!before || !side || !square) return [];
    return [{ ply, side, square, ...weigh(side, square, before, after) }];
  });
  return { moments, turn: turnOf(moments, appraisals) };
}

/**
 * The loser's first mistake since the game was last level, or failing that their costliest move.
 * A draw turned on the last win that was let slip.
 */
function turnOf(moments: Moment[], appraisals: Appraisal[]): Moment | undefined {
  const last = appraisals.at(-1)?.value.margin ?? 0;
  if (last === 0) return moments.findLast(({ grade }) => grade === "blunder");
  const loser = last > 0 ? "white" : "black";
  const level = appraisals.findLastIndex(({ value }) => seenBy(loser, value).margin >= 0);
  const errors = moments.filter(({ ply, side, loss }) => side === loser && ply > level && loss > 0);
  return errors.find(({ grade }) => grade) ?? errors.sort((a, b) => b.loss - a.loss)[0];
}
