// What one player's reviewed games lost, and the mistakes in them.

import type { Moment } from "../../analysis/findings";
import { lossesOf } from "../../analysis/losses";
import type { Library } from "../../library/library";
import { allSummaries } from "../../library/list";
import type { Summary } from "../../library/summary";
import { type Game, personsSide, playedLine } from "../../model/game";
import { SIDES, type Side } from "../../model/line";
import { startsWith } from "../../model/tree";
import { momentsOf, reportAlong } from "../study/report";

/** Each game is loaded whole, and older ones say little of how someone plays now. */
const MOST_GAMES = 100;

export const PHASES = ["opening", "midgame", "endgame"] as const;
const MOVES_A_PHASE = 20;

/** The visitor, as they play here. Any other player goes by the name in the games' tags. */
export const VISITOR = "";

interface Seat {
  id: string;
  side: Side;
  time: number;
}

export interface ReviewedGame extends Seat {
  /** The discs lost in each of the phases. */
  lost: number[];
  mistakes: Moment[];
}

/** When it was played, if its tags say so, and otherwise when it came here. */
const timeOf = ({ date, created }: Summary) =>
  (/^\d{4}/.test(date) && Date.parse(date.replace(/[./]\?+/g, "").replace(/[./]/g, "-"))) ||
  created;

/** The finished and reviewed games of each player, the one with the most first. */
export async function seatsByPlayer(library: Library): Promise<Map<string, Seat[]>> {
  const seats = new Map<string, Seat[]>();
  for await (const summary of allSummaries(library)) {
    if (!summary.reviewed || !summary.result) continue;
    const own = personsSide(summary);
    for (const side of SIDES) {
      if (side !== own && !summary[side]) continue;
      const player = side === own ? VISITOR : summary[side];
      if (!seats.has(player)) seats.set(player, []);
      seats.get(player)?.push({ id: summary.id, side, time: timeOf(summary) });
    }
  }
  return new Map([...seats].sort(([, a], [, b]) => b.length - a.length));
}

function reviewed(game: Game, seat: Seat): ReviewedGame | undefined {
  const played = playedLine(game);
  const report = reportAlong(game, played);
  if (!report || !startsWith(report.line.squares, played)) return undefined;
  const moments = momentsOf(game, report, seat.side).filter(({ ply }) => ply <= played.length);
  // By the discs on the board, since a game may begin at any position.
  const phaseOf = ({ ply }: Moment) =>
    Math.max(0, Math.floor((60 - report.line.at(ply - 1).empties) / MOVES_A_PHASE));
  const lost = PHASES.map(
    (_, phase) => lossesOf(moments.filter((moment) => phaseOf(moment) === phase)).whole.discs,
  );
  return { ...seat, lost, mistakes: moments.filter(({ grade }) => grade) };
}

/** The latest of them, the oldest first. A game counts only if all of it was reviewed. */
export async function historyOf(library: Library, seats: Seat[]): Promise<ReviewedGame[]> {
  const history: ReviewedGame[] = [];
  for (const seat of seats.toSorted((a, b) => b.time - a.time)) {
    const game = (await library.get(seat.id))?.game;
    const found = game && reviewed(game, seat);
    if (found && history.push(found) === MOST_GAMES) break;
  }
  return history.reverse();
}
