// The customary names of openings. A plain game loads this only when it has a use for it.

import { Line } from "./line";
import table from "./opening-names.tsv?raw";

interface Names {
  en: string;
  /** Empty where the table has none. */
  ja: string;
}

let named: Map<string, Names> | undefined;

function readTable(): Map<string, Names> {
  const [, ...rows] = table.split(/\r?\n/).filter(Boolean);
  return new Map(
    rows.map((row) => {
      const [moves = "", en = "", ja = ""] = row.split("\t");
      return [Line.read(moves).canonical, { en, ja }];
    }),
  );
}

/** Of the last named position on the way to the one on the board; empty if there is none. */
export function openingName(line: Line, lang: string): string {
  named ??= readTable();
  let names: Names | undefined;
  for (let { ply } = line; ply >= 0 && !names; ply--) names = named.get(line.at(ply).canonical);
  return (lang === "ja" && names?.ja) || names?.en || "";
}
