// The programs that the experiments compare.

import type { SearchOptions } from "../../../engine";
import { words } from "../words";
import type { Field } from "./types";

export const PLAYOUTS_PER_LEAF = [1, 2, 4, 8, 16, 32, 64, 128];

/** Ours leaves the exploration constant to the engine, whose own was tuned by matches. */
export const PROGRAMS = {
  paper: { kernel: "paired", exploration: Math.SQRT2 },
  outflank: { kernel: "batch" },
} satisfies Record<string, SearchOptions>;

export type ProgramName = keyof typeof PROGRAMS;

export const PROGRAM_FIELD: Field<ProgramName> = {
  label: words.program,
  values: ["paper", "outflank"],
  name: (program) => words.programs[program],
};

/** The paper's sequential program. It explores as its rival does, so that tuning decides nothing. */
export const sequential = (rival: ProgramName): SearchOptions => ({
  ...PROGRAMS[rival],
  kernel: "scalar",
  playoutsPerLeaf: 1,
});
