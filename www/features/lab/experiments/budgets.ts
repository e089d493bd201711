import { sum } from "../statistics";
import { t, words } from "../words";
import { compareScore, describeScore, GAMES_FIELD, MOVES_A_GAME, playMatches } from "./match";
import { valuesAt, WIN_RATE } from "./measures";
import { PROGRAM_FIELD, PROGRAMS, type ProgramName } from "./programs";
import type { Experiment, Sample } from "./types";

/** The challengers' playouts, as multiples of the opponent's. */
const MULTIPLES = [1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16];

/** Playouts a second over a whole game, only to guess at the wait. */
const TYPICAL_RATE = { paper: 500_000, outflank: 1_000_000 };

export const budgets: Experiment<{ program: ProgramName; opponent: number; games: number }> = {
  id: "budgets",
  words: words.budgets,
  fields: {
    program: PROGRAM_FIELD,
    opponent: {
      label: words.budgets.opponent,
      values: [200, 1000, 8000],
      name: t.whole,
    },
    games: GAMES_FIELD,
  },
  defaults: { program: "paper", opponent: 1000, games: 40 },
  plan({ program, opponent, games }) {
    const columns = MULTIPLES.map((multiple) => multiple * opponent);
    const playoutsARound = MOVES_A_GAME * sum(columns.map((playouts) => playouts + opponent));
    return {
      measure: WIN_RATE,
      axis: { name: words.playoutsAMove, columns, scale: "steps" },
      rounds: games / 2,
      seconds: ((games / 2) * playoutsARound) / TYPICAL_RATE[program],
      conclude: (samples) => conclude(samples, columns, opponent),
      run(bench) {
        const given = (playouts: number) => ({
          threads: 1,
          options: { ...PROGRAMS[program], playouts },
        });
        const pairing = (column: number) => ({
          column,
          challenger: given(column),
          opponent: given(opponent),
        });
        return playMatches(bench, columns.map(pairing), games / 2);
      },
    };
  },
};

function conclude(samples: Sample[], columns: number[], opponent: number) {
  const { scored, ends, overall, ofOverall } = words.budgets;
  const at = (playouts: number) => scored(playouts, describeScore(valuesAt(samples, playouts)));
  const forTheRicher = samples
    .filter(({ column }) => column !== opponent)
    .map(({ column, value }) => (Number(column) > opponent ? value : 1 - value));
  return words.paragraph(
    ends(opponent, at(Math.min(...columns)), at(Math.max(...columns))),
    overall(describeScore(forTheRicher), ofOverall[compareScore(forTheRicher)]),
  );
}
