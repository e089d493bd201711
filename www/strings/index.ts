// The words of every board, and those that features share, in one table for each language. English
// comes in parts, so that an embedded game downloads only the first. A feature has its own `words`.

import type { dialogs } from "./en/dialogs";
import { game } from "./en/game";
import type { library } from "./en/library";
import type { publish } from "./en/publish";
import type { records } from "./en/records";

/** A translation comes whole, with the other parts. */
export type Strings = typeof game & {
  dialogs?: typeof dialogs;
  library?: typeof library;
  publish?: typeof publish;
  records?: typeof records;
};

const SOURCES = new Map([["ja", () => import("./ja")]]);
const translations = new Map<string, Strings>();

const languageOf = (tag: string) => (tag || navigator.language).toLowerCase().split("-")[0] ?? "";

export const languageIsLoaded = (tag: string) =>
  translations.has(languageOf(tag)) || !SOURCES.has(languageOf(tag));

/** Fetches a language's table, if there is one. English stands in when that fails. */
export async function loadLanguage(tag: string) {
  const language = languageOf(tag);
  const source = await SOURCES.get(language)?.().catch(() => null);
  if (source) translations.set(language, source.translation);
}

/** The table for a language tag, or for the browser's language; English until that is loaded. */
export const stringsFor = (tag: string): Strings => translations.get(languageOf(tag)) ?? game;

/** A feature's words come with its code, in both languages. This picks those that go with `t`. */
export const wordsIn =
  <Words>({ en, ja }: { en: Words; ja: Words }) =>
  (t: Strings) =>
    t.lang === "ja" ? ja : en;
