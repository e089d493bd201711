// Reads a backup's tag back. It is apart from the writing, which an embedded board may download.

import * as v from "valibot";
import { type Game, isBlank, lineOf, playedLine, tagOf } from "../model/game";
import { MAX_PLAYOUTS } from "../model/settings";
import type { GameRecord } from "../records/record";
import { BACKUP_TAG, type Dated } from "./backup-tag";
import { VERSION } from "./schema";

/** JSON reads 1e999 as Infinity, which the next backup would write as null. */
const NUMBER = v.pipe(v.number(), v.finite());
const within = (least: number, most = Infinity) =>
  v.pipe(NUMBER, v.minValue(least), v.maxValue(most));

/** As far as a `Date` reaches. */
const TIME = within(0, 8.64e15);
const SQUARE = v.pipe(v.string(), v.regex(/^[a-h][1-8]$/));
const PATH = v.array(SQUARE);
const VALUE = v.object({ margin: NUMBER, exact: v.boolean() });
const PLAYER = v.variant("kind", [
  v.object({ kind: v.picklist(["person", "friend", "bot"]) }),
  v.object({ kind: v.picklist(["guided", "classic"]), playouts: within(1, MAX_PLAYOUTS) }),
  v.object({ kind: v.literal("master"), ms: within(1) }),
]);
const PARTICIPANTS = v.array(v.object({ player: PLAYER, moves: within(0, 100_000) }));
const APPRAISAL = v.object({
  value: VALUE,
  line: PATH,
  moves: v.array(v.object({ square: SQUARE, value: VALUE })),
  afterBest: v.optional(VALUE),
  depth: v.optional(within(0, 64)),
  toEnd: v.optional(v.boolean()),
});
const COACHED = v.object({
  ply: within(1, 64),
  best: SQUARE,
  cost: within(0),
  discs: v.optional(within(0)),
});
const REVIEW = v.object({
  line: PATH,
  appraisals: v.array(APPRAISAL),
  coached: v.optional(v.array(COACHED)),
});

/** A field that `Game` gains fails to compile until it is here. */
type Fields = Exclude<keyof Game, keyof GameRecord | "deleted"> | "tags" | "result";

const TAG = v.object({
  version: v.literal(VERSION),
  changed: TIME,
  progress: v.optional(v.unknown()),
  ...({
    id: v.string(),
    created: TIME,
    tags: v.array(v.tuple([v.string(), v.string()])),
    result: v.string(),
    played: v.optional(PATH),
    players: v.object({ black: PARTICIPANTS, white: PARTICIPANTS }),
    movers: v.optional(v.array(within(-1, 60))),
    sent: v.optional(within(0, 60)),
    clock: v.optional(v.object({ limit: TIME, black: TIME, white: TIME })),
    reviews: v.array(REVIEW),
  } satisfies Record<Fields, v.GenericSchema>),
});

/** The game as it was backed up; nothing if its tag is absent, damaged or from a later version. */
export function readBackupTag(record: GameRecord): Dated | undefined {
  try {
    const json = JSON.parse(tagOf(record, BACKUP_TAG));
    const { version: _version, changed, progress, ...fields } = v.parse(TAG, json);
    const { start, comment, children } = record;
    const game: Game = { start, ...(comment && { comment }), children, ...fields };
    // These throw for an illegal line.
    for (const line of [playedLine(game), ...game.reviews.map(({ line }) => line)])
      lineOf(game, line);
    return game.id || isBlank(game) ? { game, changed, progress } : undefined;
  } catch {
    return undefined;
  }
}
