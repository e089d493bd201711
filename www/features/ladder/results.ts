// The rated games, as they are stored and backed up. Deleting a game from the library leaves its result.

import * as v from "valibot";
import { forfeitOf, type Game, lineOf, playedLine } from "../../model/game";
import { opponentOf, SIDES, type Side } from "../../model/line";
import { dealtIn, OPENING_MOVES } from "../../model/played";
import { isEngine } from "../../model/player";
import { SavedValue } from "../../platform/web-storage";

const VERSION = 1;

const BUDGET = v.pipe(v.number(), v.integer(), v.minValue(1));

export const RESULTS = v.array(
  v.object({
    id: v.string(),
    /** When it ended, in milliseconds since 1970. */
    time: v.pipe(v.number(), v.finite()),
    opponent: v.variant("kind", [
      v.object({ kind: v.picklist(["guided", "classic"]), playouts: BUDGET }),
      v.object({ kind: v.literal("master"), ms: BUDGET }),
    ]),
    score: v.picklist([0, 0.5, 1]),
  }),
);

export type Result = v.InferOutput<typeof RESULTS>[number];

const SAVED = v.object({
  /** The oldest first. */
  results: RESULTS,
  /** The ids of the games under way that began here, and in which the player has had no help. */
  unaided: v.array(v.string()),
});

export type Saved = v.InferOutput<typeof SAVED>;

export const savedResults = () =>
  new SavedValue<Saved>("outflank-ladder", VERSION, (data) => v.parse(SAVED, data), {
    results: [],
    unaided: [],
  });

export function mergedResults(kept: Result[], other: Result[]): Result[] {
  const byId = new Map([...other, ...kept].map((result) => [result.id, result]));
  const added = byId.size > kept.length;
  return added ? [...byId.values()].sort((a, b) => a.time - b.time) : kept;
}

/** Whoever made all of a side's moves, or sat there if it made none. */
function solePlayer({ players }: Game, side: Side) {
  const [mover, another] = players[side].filter(({ moves }) => moves > 0);
  return another ? undefined : (mover ?? players[side].at(-1))?.player;
}

/** Of a game that has ended, if one person played one step from a level start. */
export function resultOf(game: Game): Result | undefined {
  const side = SIDES.find((side) => solePlayer(game, side)?.kind === "person");
  const opponent = side && solePlayer(game, opponentOf(side));
  const isLevel = !game.start && dealtIn(game) <= OPENING_MOVES;
  if (!isLevel || !opponent || !isEngine(opponent)) return undefined;
  const winner = forfeitOf(game)?.winner ?? lineOf(game, playedLine(game)).winner;
  const score = winner ? (winner === side ? 1 : 0) : 0.5;
  return { id: game.id, time: Date.now(), opponent, score };
}
