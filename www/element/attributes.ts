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
import { CONTROLS } from "../ui/controls";
import { MOST_LETTERS, readPointer } from "../ui/pointers";
import { SETTING_ATTRIBUTES } from "./attribute-names";

const NAMES = ["none", ...CONTROLS];

const LONGEST_QUOTE = 40;

/** As much of what a host gave as a message has room for. */
export const quote = (text: string) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** Looks an attribute up by name. */
export type Attributes = (name: string) => string | null;

/** Nothing, if the attribute is absent. Throws an error that names it, if it has a bad value. */
export function readSetting(key: keyof Settings, attributes: Attributes, t: Strings) {
  const { word, number, list } = readers(attributes, t);
  const name = SETTING_ATTRIBUTES[key];
  const text = attributes(name);
  const choices: Partial<Record<keyof Settings, () => string | number | undefined>> = {
    playouts: () => number(name, 1, MAX_PLAYOUTS),
    ms: () => number(name, 1, MAX_MS),
    whitePlayouts: () => number(name, 1, MAX_PLAYOUTS),
    whiteMs: () => number(name, 1, MAX_MS),
    whiteStyle: () => word(name, STYLES),
    numbersFrom: () => number(name, 1, 60),
    human: () => word(name, HUMANS),
    mode: () => word(name, MODES),
    style: () => word(name, STYLES),
    theme: () => word(name, THEMES),
    controls: () =>
      list(name, t.oneOf(NAMES), (item) => NAMES.find((known) => known === item.toLowerCase())),
    marks: () => list(name, t.aMark(MOST_LETTERS), (item) => (isMark(item) ? item : undefined)),
    rotate: () => Number(word(name, ROTATIONS.map(String)) ?? DEFAULTS.rotate),
  };
  if (text === null) return undefined;
  // As in HTML, an attribute is also turned on by its own name.
  if (typeof DEFAULTS[key] === "boolean") return word(name, ["true", "false"], name) !== "false";
  return (choices[key] ? choices[key]() : text.trim()) ?? DEFAULTS[key];
}

/** A row must be a digit here, so that a stray word such as "be" is no square. */
const isMark = (item: string) =>
  /^.\d/.test(item) && !!readPointer(item) && [...item.slice(3)].length <= MOST_LETTERS;

/** The attribute's text for a setting; null where its absence says it. */
export const writeSetting = (key: keyof Settings, value?: Settings[keyof Settings]) =>
  value === undefined || (value === false && !DEFAULTS[key])
    ? null
    : value === true
      ? ""
      : `${value}`;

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
    /** Separated by spaces or commas. The error quotes the item that is wrong. */
    list: (name: string, expected: string, parse: (item: string) => string | undefined) =>
      attributes(name)
        ?.normalize("NFKC")
        .match(/[^\s,]+/g)
        ?.map((item) => {
          const value = parse(item);
          if (value === undefined) throw new Error(t.badValue(name, quote(item), expected));
          return value;
        })
        .join(" "),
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
