// What a search did, in words and on the board's squares.

import type { Candidate } from "../../board/scene";
import type { SearchResult } from "../../engine";
import type { Job } from "../../model/engine-player";
import type { Line } from "../../model/line";
import { budgetOf } from "../../model/player";
import type { Strings } from "../../strings";
import { captionOf } from "../../ui/commentary";
import { playoutWords } from "./words";

/** The lead in discs that is coloured as a sure win. */
const SURE_LEAD = 40;
/** A move with less of the playouts was given up early, and its score is mostly luck. */
const LEAST_SHARE = 0.01;

export const sideOf = ({ line }: Job) => line.current.toMove ?? "black";

/** Whether every playout of the search is among its samples. */
export const isAllSampled = ({ samples, playouts }: SearchResult) => samples.length === playouts;

const winsAfter = ({ samples }: SearchResult, move: string) =>
  samples.filter(({ line, margin }) => line[0] === move && margin > 0).length;

/** Such as "White played 10 games to the end. It won 3 of the 4 that began with e3." */
export function sentenceOf(job: Job, t: Strings, isBrief = false): string {
  const { search, done, settings } = job;
  const words = playoutWords(t);
  const side = sideOf(job);
  if (search?.style === "master") return t.depth(search.depth);
  if (!search?.playouts) return "";
  if (!done) return words.playing(side, budgetOf(settings));
  const played = words.played(side, search.playouts);
  if (isBrief) return played;
  if (search.exact !== undefined) return words.paragraph(played, words.solved(side));
  const chosen = search.moves.find(({ move }) => move === search.move);
  if (!chosen?.playouts) return played;
  const { move, playouts, winRate } = chosen;
  const outcome = isAllSampled(search)
    ? words.won(winsAfter(search, move), playouts, move)
    : words.scored(winRate, playouts, move);
  return words.paragraph(played, outcome);
}

/** How each move that the search tried has done. */
export function ratingsOf(job: Job, t: Strings): Omit<Candidate, "share">[] {
  const { search } = job;
  const words = playoutWords(t);
  if (!search) return [];
  if (search.style === "master") {
    return search.moves.map(({ move, ...value }) => {
      const { caption, spoken } = captionOf(value, t);
      const score = 0.5 + value.margin / SURE_LEAD / 2;
      return { square: move, rating: { text: caption[0], score }, spoken };
    });
  }
  const tried = search.moves.filter(
    ({ move, playouts }) => playouts > (move === search.move ? 0 : LEAST_SHARE * search.playouts),
  );
  return tried.map(({ move, playouts, winRate }) => {
    if (!isAllSampled(search)) {
      const spoken = words.candidateScored(sideOf(job), winRate, playouts);
      return { square: move, rating: { text: t.percent(winRate), score: winRate }, spoken };
    }
    const wins = winsAfter(search, move);
    const spoken = words.candidateWon(sideOf(job), wins, playouts);
    return { square: move, rating: { text: `${wins}/${playouts}`, score: winRate }, spoken };
  });
}

/** How a playout began and ended. */
export function outcomeOf(playout: Line, t: Strings): string {
  const { winner, current, squares } = playout.at(playout.length);
  const { score } = current;
  return playoutWords(t).outcome(`${squares[0]}`, winner, Math.max(...score), Math.min(...score));
}
