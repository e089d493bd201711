export const HUMANS = ["black", "white", "both", "none"] as const;
export const MODES = ["play", "view", "puzzle", "study"] as const;
export const THEMES = ["auto", "light", "dark"] as const;

/** For each engine style, the fewest playouts that earn each word; see docs/strength.md. */
export const STRENGTHS = {
  guided: {
    random: 1,
    beginner: 10,
    casual: 100,
    club: 1_000,
    expert: 10_000,
    master: 100_000,
  },
  classic: {
    random: 1,
    beginner: 10,
    casual: 200,
    steady: 5_000,
    tough: 100_000,
    fierce: 2_000_000,
  },
} as const;

export type Style = keyof typeof STRENGTHS;
export type Strength = { [Each in Style]: keyof (typeof STRENGTHS)[Each] }[Style];
export const STYLES = Object.keys(STRENGTHS) as Style[];

export interface Settings {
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
}

/** The settings that a player can change, which a board with a storage key keeps. */
export type PlayersChoices = Pick<Settings, "playouts" | "ms" | "human" | "style" | "showSearch">;

export const DEFAULTS: Settings = {
  playouts: 20_000,
  ms: 1000,
  human: "black",
  mode: "play",
  style: "guided",
  theme: "auto",
  showSearch: false,
  review: false,
  blackName: "",
  whiteName: "",
};

export const MAX_PLAYOUTS = 10_000_000;
export const MAX_MS = 60_000;

/** The slider's stops: 1, 2, 5, 10, 20 and so on, three to each power of ten. */
export const STOPS = Array.from({ length: 8 }, (_, power) => 10 ** power)
  .flatMap((decade) => [decade, 2 * decade, 5 * decade])
  .filter((playouts) => playouts <= MAX_PLAYOUTS);

export const nearestStop = (playouts: number) => Math.round(3 * Math.log10(playouts));

export function strengthOf({ style, playouts }: Pick<Settings, "style" | "playouts">): Strength {
  const words = Object.entries(STRENGTHS[style]) as [Strength, number][];
  return words.findLast(([, least]) => playouts >= least)?.[0] ?? "random";
}
