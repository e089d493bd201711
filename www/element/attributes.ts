import { Line } from "../model/line";
import { STYLES } from "../model/player";
import {
  DEFAULTS,
  HUMANS,
  MAX_MS,
  MAX_PLAYOUTS,
  MODES,
  ROTATIONS,
  type Settings,
  THEMES,
} from "../model/settings";
import type { Strings } from "../strings";

/** The attribute that holds each setting. */
export const SETTING_ATTRIBUTES = {
  playouts: "playouts",
  ms: "ms",
  human: "human",
  mode: "mode",
  style: "engine-style",
  theme: "theme",
  showSearch: "show-search",
  review: "review",
  blackName: "black-name",
  whiteName: "white-name",
  rotate: "rotate",
  showNumbers: "show-numbers",
  numbersFrom: "numbers-from",
  showFlips: "show-flips",
  sound: "sound",
} as const satisfies Record<keyof Settings, string>;

/** The attributes that are also the embed page's query keys. */
export const OPTIONS = ["position", "src", "game", "ply", "lang"].concat(
  Object.values(SETTING_ATTRIBUTES),
);

const LONGEST_QUOTE = 40;

/** As much of what a host gave as a message has room for. */
export const quote = (text: string) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** Looks an attribute up by name. */
export type Attributes = (name: string) => string | null;

/** Throws an error that names the attribute, if one has a bad value. */
export function readSettings(attributes: Attributes, t: Strings): Settings {
  const { word, number } = readers(attributes, t);
  const names = SETTING_ATTRIBUTES;
  // As in HTML, an attribute is also turned on by its own name.
  const flag = (key: "showSearch" | "review" | "showNumbers" | "showFlips" | "sound") =>
    attributes(names[key]) === null
      ? DEFAULTS[key]
      : word(names[key], ["true", "false"], names[key]) !== "false";
  return {
    playouts: number(names.playouts, 1, MAX_PLAYOUTS) ?? DEFAULTS.playouts,
    ms: number(names.ms, 1, MAX_MS) ?? DEFAULTS.ms,
    human: word(names.human, HUMANS) ?? DEFAULTS.human,
    mode: word(names.mode, MODES) ?? DEFAULTS.mode,
    style: word(names.style, STYLES) ?? DEFAULTS.style,
    theme: word(names.theme, THEMES) ?? DEFAULTS.theme,
    showSearch: flag("showSearch"),
    review: flag("review"),
    blackName: attributes(names.blackName)?.trim() ?? "",
    whiteName: attributes(names.whiteName)?.trim() ?? "",
    rotate: Number(word(names.rotate, ROTATIONS.map(String)) ?? DEFAULTS.rotate),
    showNumbers: flag("showNumbers"),
    numbersFrom: number(names.numbersFrom, 1, 60) ?? DEFAULTS.numbersFrom,
    showFlips: flag("showFlips"),
    sound: flag("sound"),
  };
}

/** Throws an error that says why, if the rules refuse the position. */
export function readPosition(position: string, t: Strings): Line {
  try {
    return Line.read(position);
  } catch (cause) {
    throw new Error(t.badPosition(t.fault(cause)), { cause });
  }
}

/** The place in a line that `ply` names, if it names one. */
export const atPly = (line: Line, attributes: Attributes, t: Strings) =>
  line.at(readers(attributes, t).number("ply", 0, line.length) ?? line.ply);

/** An absent or empty attribute reads as undefined. */
function readers(attributes: Attributes, t: Strings) {
  function read<Value>(
    name: string,
    expected: () => string,
    parse: (text: string) => Value | undefined,
  ) {
    const text = attributes(name)?.trim();
    if (!text) return undefined;
    const value = parse(text.normalize("NFKC").toLowerCase());
    if (value !== undefined) return value;
    throw new Error(t.badValue(name, quote(text), expected()));
  }
  return {
    word: <Word extends string>(name: string, words: readonly Word[], synonym?: Word) =>
      read(
        name,
        () => t.oneOf(words),
        (text) => [...words, synonym].find((word) => word === text),
      ),
    number: (name: string, least: number, most: number) =>
      read(
        name,
        () => t.wholeNumber(least, most),
        (text) => {
          // In much of the world "20.000" is twenty thousand, so it must not read as twenty.
          const value = /^\d+(e\d+)?$/.test(text) ? Number(text) : Number.NaN;
          return value >= least && value <= most ? value : undefined;
        },
      ),
  };
}
