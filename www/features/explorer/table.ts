import { hash } from "../../platform/hash";
import type { GameDetails } from "../../records/row";
import { GameIndex } from "../../wasm/records/outflank.js";
import { DETAILS, type GameTable, YEAR_IN_KEY } from "./archive";
import { nameKey, OUTCOMES, outcomeOf, yearOf } from "./details";
import { memoised } from "./memoised";

export interface NewGame extends GameDetails {
  /** The start and the moves that were played. */
  position: string;
  /** Where its text ends among that of all the games, if it has any. */
  textEnd?: number;
  /** An equal game in the same table is another copy of it, and not the same line played again. */
  mayBeCopy?: boolean;
}

const byDetail = <Value>(valueFor: (detail: keyof GameDetails) => Value) =>
  Object.fromEntries(DETAILS.map((detail) => [detail, valueFor(detail)])) as Record<
    keyof GameDetails,
    Value
  >;

/** Makes a table of the games that `fill` adds. It returns their text. */
export function buildTable(fill: (add: (game: NewGame) => void) => BlobPart[]): GameTable {
  const index = new GameIndex(new Uint8Array());
  const strings = [""];
  const column = (): number[] => [];
  const details = byDetail(column);
  const [years, outcomes, textEnds] = [column(), column(), column()];
  const [namedKeys, bareKeys] = [column(), column()];
  const placeOf = memoised((text) => (text ? strings.push(text) - 1 : 0));
  const year = memoised(yearOf);
  const outcome = memoised((result) => OUTCOMES.indexOf(outcomeOf(result)));
  const player = memoised((name) => hash(nameKey(name)) % 2 ** 40);
  // A line may really be played twice, so the second in a file matches only the second in another.
  const repeats = new Map<number, number>();
  function numbered(key: number, mayBeCopy?: boolean) {
    if (mayBeCopy) return key;
    const before = repeats.get(key) ?? 0;
    repeats.set(key, before + 1);
    return key + before;
  }

  function add(game: NewGame) {
    const { hash: moves, result } = index.add(game.position, game.result);
    for (const detail of DETAILS) {
      details[detail].push(placeOf(detail === "result" ? result : game[detail]));
    }
    years.push(year(game.date));
    outcomes.push(outcome(result));
    textEnds.push(game.textEnd ?? textEnds.at(-1) ?? 0);
    // The hash is spread over 52 bits, so sums with smaller numbers stay apart, and exact.
    const bare = moves + year(game.date) * YEAR_IN_KEY;
    bareKeys.push(numbered(bare, game.mayBeCopy));
    namedKeys.push(numbered(bare + player(game.black) + 2 * player(game.white), game.mayBeCopy));
  }

  try {
    const text = new Blob(fill(add));
    return {
      index: index.bytes(),
      strings,
      details: byDetail((detail) => Uint32Array.from(details[detail])),
      years: Uint16Array.from(years),
      outcomes: Uint8Array.from(outcomes),
      namedKeys: Float64Array.from(namedKeys),
      bareKeys: Float64Array.from(bareKeys),
      text,
      textEnds: Uint32Array.from(textEnds),
    };
  } finally {
    index.free();
  }
}

export const detailsOf = ({ strings, details }: Omit<GameTable, "index">, game: number) =>
  byDetail((detail) => strings[details[detail][game] ?? 0] ?? "");
