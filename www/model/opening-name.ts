// The customary names of openings. A plain game loads this only when it has a use for it.

import { Line } from "./line";
import table from "./opening-names.tsv?raw";

interface Opening {
  moves: string;
  en: string;
  /** Empty where the table has none. */
  ja: string;
}

const [, ...rows] = table.split(/\r?\n/).filter(Boolean);

export const OPENINGS = rows.map((row): Opening => {
  const [moves = "", en = "", ja = ""] = row.split("\t");
  return { moves, en, ja };
});

export const nameIn = (lang: string, opening?: Opening) =>
  (lang === "ja" && opening?.ja) || opening?.en || "";

let named: Map<string, Opening> | undefined;

/** Of the position on the board itself; empty if it has none. */
export function positionName(line: Line, lang: string): string {
  named ??= new Map(OPENINGS.map((opening) => [Line.read(opening.moves).canonical, opening]));
  return nameIn(lang, named.get(line.canonical));
}

/** Of the last named position on the way to the one on the board; empty if there is none. */
export function openingName(line: Line, lang: string): string {
  let name = "";
  for (let { ply } = line; ply >= 0 && !name; ply--) name = positionName(line.at(ply), lang);
  return name;
}
