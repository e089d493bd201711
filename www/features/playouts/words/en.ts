import type { Side } from "../../../model/line";
import { count, game, whole } from "../../../strings/en/game";

const { sides, compact, percent } = game;

export const playouts = {
  /** Joins sentences. */
  paragraph: (...sentences: string[]) => sentences.filter(Boolean).join(" "),
  explanation:
    "A playout is a game that the engine plays to the end in its head. You will see them here.",
  noEngine: "Playouts show here when the engine plays a side.",
  master: "Master uses no playouts. It looks ahead with learned patterns.",
  forced: (side: Side) => `${sides[side]} had only one move, and needed no playouts.`,
  solved: (side: Side) => `${sides[side]} worked the ending out exactly.`,

  playing: (side: Side, budget: number) =>
    `${sides[side]} is playing ${count(budget, "game")} to the end.`,
  played: (side: Side, games: number) =>
    `${sides[side]} played ${count(games, "game")} to the end.`,
  won(wins: number, games: number, move: string) {
    if (games === 1) return `It ${wins ? "won" : "did not win"} the one that began with ${move}.`;
    const all = games === 2 ? "both" : `all ${games}`;
    return `It won ${wins === games ? all : `${wins || "none"} of the ${games}`} that began with ${move}.`;
  },
  scored: (winRate: number, games: number, move: string) =>
    `It scored ${percent(winRate)} in the ${whole(games)} that began with ${move}.`,
  speed: (perSecond: number, threads: number) =>
    `${compact(perSecond)} a second · ${count(threads, "core")}`,

  candidateWon: (side: Side, wins: number, games: number) =>
    `${sides[side]} won ${wins} of ${count(games, "playout")} from here`,
  candidateScored: (side: Side, winRate: number, games: number) =>
    `${sides[side]} scored ${percent(winRate)} in ${count(games, "playout")} from here`,

  wall: (side: Side) => `${sides[side]}'s playouts. Choose one to replay it.`,
  outcome: (move: string, winner: Side | null, most: number, least: number) =>
    `It began with ${move}, and ${winner ? `${sides[winner]} won ${most}–${least}` : "was drawn"}.`,
  replaying: (side: Side) => `A playout by ${sides[side]}`,
  back: "Close",

  forecast: (games: number, black: number, white: number) =>
    `Forecast by ${count(games, "playout")}: Black wins ${percent(black)}, White ${percent(white)}.`,
  owner: (side: Side, share: number) => `forecast ${percent(share)} ${sides[side]}'s`,
};
