// The customary names of openings. A plain game loads this only when it has a use for it.

import { Line } from "./line";
import table from "./opening-names.tsv?raw";
import { symmetriesOf } from "./symmetry";

interface Names {
  en: string;
  /** Empty where the table has none. */
  ja: string;
}

let named: Map<string, Names> | undefined;

function readTable(): Map<string, Names> {
  const [, ...rows] = table.split(/\r?\n/).filter(Boolean);
  return new Map(
    rows.flatMap((row) => {
      const [moves = "", en = "", ja = ""] = row.split("\t");
      const { board, toMove } = Line.read(moves).current;
      return symmetriesOf(board).map((turned) => [turned + toMove, { en, ja }] as const);
    }),
  );
}

/** Of the last named position on the way to the one on the board; empty if there is none. */
export function openingName({ plies, ply }: Line, lang: string): string {
  named ??= readTable();
  const names = plies
    .slice(0, ply + 1)
    .map(({ board, toMove }) => named?.get(board + toMove))
    .findLast(Boolean);
  return (lang === "ja" && names?.ja) || names?.en || "";
}
