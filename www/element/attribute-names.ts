// The one table from which the element's attributes, its properties and their types are made.

import type { Settings } from "../model/settings";

/** The attribute that holds each setting. */
export const SETTING_ATTRIBUTES = {
  playouts: "playouts",
  ms: "ms",
  human: "human",
  mode: "mode",
  style: "engine-style",
  whiteStyle: "white-engine-style",
  whitePlayouts: "white-playouts",
  whiteMs: "white-ms",
  theme: "theme",
  showSearch: "show-search",
  showForecast: "show-forecast",
  review: "review",
  blackName: "black-name",
  whiteName: "white-name",
  rotate: "rotate",
  showNumbers: "show-numbers",
  numbersFrom: "numbers-from",
  controls: "controls",
  marks: "marks",
  showLegal: "show-legal",
  showFlips: "show-flips",
  sound: "sound",
} as const satisfies Record<keyof Settings, string>;

/** The other attributes, each with its property's value while it is absent. */
export const OTHER_ATTRIBUTES = {
  position: "",
  src: "",
  game: 1,
  ply: null as number | null,
  "storage-key": "",
};

export const SETTING_KEYS = Object.keys(SETTING_ATTRIBUTES) as (keyof Settings)[];

export const ATTRIBUTES = [
  "lang",
  ...Object.keys(OTHER_ATTRIBUTES),
  ...Object.values(SETTING_ATTRIBUTES),
];

/** What each attribute stands for. */
export type AttributeValues = typeof OTHER_ATTRIBUTES & {
  [Key in keyof Settings as (typeof SETTING_ATTRIBUTES)[Key]]: Settings[Key];
};

type CamelCase<Name> = Name extends `${infer Head}-${infer Rest}`
  ? `${Head}${Capitalize<CamelCase<Rest>>}`
  : Name;

/** A property for each attribute: `show-search` is `showSearch`. */
export type OutflankProperties = {
  [Name in keyof AttributeValues as CamelCase<Name>]: AttributeValues[Name];
};
