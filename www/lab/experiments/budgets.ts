import { score, sum } from "../statistics";
import { t } from "../words";
import { describeScore, GAMES_FIELD, MOVES_A_GAME, playMatches } from "./match";
import { valuesAt, WIN_RATE } from "./measures";
import { PROGRAM_FIELD, PROGRAMS, type ProgramName } from "./programs";
import type { Experiment, Sample } from "./types";

/** The challengers' playouts, as multiples of the opponent's. */
const MULTIPLES = [1 / 8, 1 / 4, 1 / 2, 1, 2, 4, 8, 16];

/** Playouts a second over a whole game, only to guess at the wait. */
const TYPICAL_RATE = { paper: 500_000, outflank: 1_000_000 };

export const budgets: Experiment<{ program: ProgramName; opponent: number; games: number }> = {
  id: "budgets",
  title: "Do more playouts win more?",
  description:
    "No clock here: a program plays itself on one thread, with more or fewer playouts a move. " +
    "Where the two have the same, the true win rate is 50%, so that point shows what luck can do.",
  fields: {
    program: PROGRAM_FIELD,
    opponent: {
      label: "Opponent’s playouts",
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
      axis: { name: "Playouts a move", columns, scale: "steps" },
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
  const scored = (playouts: number) =>
    `${t.whole(playouts)} scored ${describeScore(valuesAt(samples, playouts))}`;
  const forTheRicher = samples
    .filter(({ column }) => column !== opponent)
    .map(({ column, value }) => (Number(column) > opponent ? value : 1 - value));
  const { low, high } = score(forTheRicher);
  const meaning =
    low > 0.5
      ? "more playouts make a stronger player, which is what the paper’s claim rests on"
      : high < 0.5
        ? "that goes against the paper’s claim"
        : "with so few games, luck could explain that";
  return (
    `Against ${t.playouts(opponent)} a move, ${scored(Math.min(...columns))} and ` +
    `${scored(Math.max(...columns))}. Over all the unequal matches, the side with more scored ` +
    `${describeScore(forTheRicher)}: ${meaning}.`
  );
}
