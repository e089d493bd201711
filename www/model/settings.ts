// These are among the package's types, so this file imports nothing that needs the rules.

import type { EngineSettings, Style } from "./player";

export const HUMANS = ["black", "white", "both", "none"] as const;
export const MODES = ["play", "view", "puzzle", "study", "diagram"] as const;
export const THEMES = ["auto", "light", "dark"] as const;
export const ROTATIONS = [0, 90, 180, 270] as const;

/** The fewest playouts that earn each word, in each style. docs/inside/strength.md says why. */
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

/** White's engine in a watched game. What is not given is the same as Black's. */
interface WhitesEngine {
  whiteStyle?: Style;
  whitePlayouts?: number;
  whiteMs?: number;
}

export interface Settings extends BoardOptions, WhitesEngine {
  playouts: number;
  /** Master's time for a move. */
  ms: number;
  human: (typeof HUMANS)[number];
  mode: (typeof MODES)[number];
  style: Style;
  theme: (typeof THEMES)[number];
  showSearch: boolean;
  showForecast: boolean;
  review: boolean;
  blackName: string;
  whiteName: string;
  /** The first move that a diagram numbers as a book does, or 0. */
  numbersFrom: number;
  /** The names of the controls to show, separated by spaces; empty for all. */
  controls: string;
  /** Squares to point out, as in "a1 h8:A". */
  marks: string;
  showLegal: boolean;
}

export type Opponent = Pick<Settings, "style" | "playouts" | "ms">;

/** The settings that a player can change, which a board with a storage key keeps. */
export type PlayersChoices = Opponent & WhitesEngine & Pick<Settings, "human" | "showSearch">;

export function choicesIn(settings: Settings): PlayersChoices {
  const { playouts, ms, human, style, showSearch, whiteStyle, whitePlayouts, whiteMs } = settings;
  return { playouts, ms, human, style, showSearch, whiteStyle, whitePlayouts, whiteMs };
}

export const DEFAULTS: Settings = {
  playouts: 10,
  ms: 1000,
  human: "black",
  mode: "play",
  style: "guided",
  theme: "auto",
  showSearch: false,
  showForecast: false,
  review: false,
  blackName: "",
  whiteName: "",
  numbersFrom: 0,
  controls: "",
  marks: "",
  showLegal: true,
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

export const engineOf = ({ style, playouts, ms }: Opponent): EngineSettings =>
  style === "master" ? { kind: style, ms } : { kind: style, playouts };

/** The engine that plays a side, if no person does. */
export function opponentAt(choices: PlayersChoices, side: "black" | "white"): Opponent {
  const own: WhitesEngine = side === "white" && choices.human === "none" ? choices : {};
  return {
    style: own.whiteStyle ?? choices.style,
    playouts: own.whitePlayouts ?? choices.playouts,
    ms: own.whiteMs ?? choices.ms,
  };
}

export const asWhites = ({ style, playouts, ms }: Partial<Opponent>): WhitesEngine => ({
  whiteStyle: style,
  whitePlayouts: playouts,
  whiteMs: ms,
});

/** A change to one side's engine in a watched game. White's is written out, or it would follow Black's. */
export function changeAt(
  choices: PlayersChoices,
  side: "black" | "white",
  change: Partial<Opponent>,
) {
  const white = opponentAt(choices, "white");
  return side === "white" ? asWhites({ ...white, ...change }) : { ...asWhites(white), ...change };
}
