import type { Game, Seats } from "./game";
import { SIDES, type Side } from "./line";
import { type EngineSettings, isEngine, PERSON, type Style } from "./player";

export const HUMANS = ["black", "white", "both", "none"] as const;
export const MODES = ["play", "view", "puzzle", "study", "diagram"] as const;
export const THEMES = ["auto", "light", "dark"] as const;
export const ROTATIONS = [0, 90, 180, 270] as const;

/** For each Monte-Carlo style, the fewest playouts that earn each word. docs/playing.md says why. */
export const STRENGTHS = {
  guided: {
    random: 1,
    beginner: 2,
    casual: 10,
    steady: 50,
    tough: 100,
    club: 2_000,
    strong: 20_000,
  },
  classic: {
    random: 1,
    beginner: 2,
    casual: 50,
    steady: 200,
    tough: 100_000,
    fierce: 2_000_000,
  },
} as const;

type PlayoutStyle = keyof typeof STRENGTHS;
export type Strength = { [Each in PlayoutStyle]: keyof (typeof STRENGTHS)[Each] }[PlayoutStyle];

/** How the board looks and sounds, whichever game is on it. */
export interface BoardOptions {
  /** Degrees clockwise. */
  rotate: number;
  showNumbers: boolean;
  showFlips: boolean;
  sound: boolean;
}

export interface Settings extends BoardOptions {
  playouts: number;
  /** Master's time for a move. */
  ms: number;
  human: (typeof HUMANS)[number];
  mode: (typeof MODES)[number];
  style: Style;
  theme: (typeof THEMES)[number];
  showSearch: boolean;
  review: boolean;
  blackName: string;
  whiteName: string;
  /** The first move that a diagram numbers as a book does, or 0. */
  numbersFrom: number;
}

/** The settings that a player can change, which a board with a storage key keeps. */
export type PlayersChoices = Pick<Settings, "playouts" | "ms" | "human" | "style" | "showSearch">;

export const DEFAULTS: Settings = {
  playouts: 10,
  ms: 1000,
  human: "black",
  mode: "play",
  style: "guided",
  theme: "auto",
  showSearch: false,
  review: false,
  blackName: "",
  whiteName: "",
  numbersFrom: 0,
  rotate: 0,
  showNumbers: false,
  showFlips: true,
  sound: false,
};

export const MAX_PLAYOUTS = 10_000_000;
export const MAX_MS = 60_000;

const ONE_TWO_FIVE = Array.from({ length: 8 }, (_, power) => 10 ** power).flatMap((decade) => [
  decade,
  2 * decade,
  5 * decade,
]);

/** The slider's stops, three to each power of ten. */
export const STOPS = {
  playouts: ONE_TWO_FIVE.filter((playouts) => playouts <= MAX_PLAYOUTS),
  ms: ONE_TWO_FIVE.filter((ms) => ms >= 10 && ms <= MAX_MS),
};

/** The setting that the slider changes. */
export const budgetKey = (style: Style) => (style === "master" ? "ms" : "playouts");

export function nearestStop(stops: number[], budget: number): number {
  const distances = stops.map((stop) => Math.abs(Math.log(stop / budget)));
  return distances.indexOf(Math.min(...distances));
}

/** The slider's stops, counted from 1. */
export const levelOf = (style: Style, budget: number) =>
  nearestStop(STOPS[budgetKey(style)], budget) + 1;

/** The change that makes the opponent one stop harder or easier, if there is such a stop. */
export function nextLevel(choices: PlayersChoices, way: "harder" | "easier") {
  const key = budgetKey(choices.style);
  const budget =
    way === "harder"
      ? STOPS[key].find((stop) => stop > choices[key])
      : STOPS[key].findLast((stop) => stop < choices[key]);
  return budget === undefined ? undefined : { [key]: budget };
}

export function strengthOf(style: PlayoutStyle, playouts: number): Strength {
  const words = Object.entries(STRENGTHS[style]) as [Strength, number][];
  return words.findLast(([, least]) => playouts >= least)?.[0] ?? "random";
}

export const engineOf = ({ style, playouts, ms }: PlayersChoices): EngineSettings =>
  style === "master" ? { kind: style, ms } : { kind: style, playouts };

export function seatsOf(choices: PlayersChoices): Seats {
  const seat = (side: Side) =>
    choices.human === "both" || choices.human === side ? PERSON : engineOf(choices);
  return { black: seat("black"), white: seat("white") };
}

/** The settings that seat a game's players again, as they sat at its latest move. */
export function choicesOf({ players }: Game): Partial<PlayersChoices> {
  const seated = SIDES.flatMap((side) => players[side].at(-1)?.player ?? []);
  if (seated.length === 0) return {};
  const people = SIDES.filter((_, index) => seated[index]?.kind === "person");
  const human = people.length === 2 ? "both" : (people[0] ?? "none");
  const engine = seated.find(isEngine);
  if (!engine) return { human };
  const { kind, ...budget } = engine;
  return { human, style: kind, ...budget };
}
