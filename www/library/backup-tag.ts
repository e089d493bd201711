// A backup is PGN that any program can read. What PGN has no place for is JSON in one more tag.

import { type Game, lineOf, playedLine, tagOf } from "../model/game";
import { MAX_PLAYOUTS } from "../model/settings";
import type { GameRecord, Tag } from "../records/record";
import { type StoredGame, VERSION } from "./schema";

export const BACKUP_TAG = "Outflank";

export type Dated = Pick<StoredGame, "game" | "changed">;

/** It has the game's own tags and result, as those beside it are worded for other readers. */
export function backupTag({ game, changed }: Dated): Tag {
  const {
    start: _start,
    comment: _comment,
    children: _children,
    deleted: _deleted,
    ...rest
  } = game;
  return [BACKUP_TAG, JSON.stringify({ version: VERSION, changed, ...rest })];
}

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === "string";
const within =
  (least: number, most: number): Check =>
  (value) =>
    typeof value === "number" && value >= least && value <= most;
const oneOf =
  (...values: unknown[]): Check =>
  (value) =>
    values.includes(value);
const either =
  (...checks: Check[]): Check =>
  (value) =>
    checks.some((check) => check(value));
const optional = (check: Check) => either(oneOf(undefined), check);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const shape =
  (checks: Record<string, Check>): Check =>
  (value) =>
    value instanceof Object &&
    Object.entries(checks).every(([name, check]) => check(Reflect.get(value, name)));

/** As far as a `Date` reaches. */
const time = within(0, 8.64e15);
const square: Check = (value) => text(value) && /^[a-h][1-8]$/.test(`${value}`);
const path = listOf(square);
const value = shape({ margin: within(-Infinity, Infinity), exact: oneOf(true, false) });
const player = either(
  shape({ kind: oneOf("person", "friend") }),
  shape({ kind: oneOf("guided", "classic"), playouts: within(1, MAX_PLAYOUTS) }),
  shape({ kind: oneOf("master"), ms: within(1, Infinity) }),
);
const participants = listOf(shape({ player, moves: within(0, Infinity) }));
const appraisal = shape({
  value,
  line: path,
  moves: listOf(shape({ square, value })),
  afterBest: optional(value),
  depth: optional(within(0, 64)),
  toEnd: optional(oneOf(true, false)),
});

const FIELDS: Record<Exclude<keyof Game, "start" | "comment" | "children" | "deleted">, Check> = {
  id: (id) => text(id) && id !== "",
  created: time,
  tags: listOf((tag) => Array.isArray(tag) && shape({ 0: text, 1: text })(tag)),
  result: text,
  played: optional(path),
  players: shape({ black: participants, white: participants }),
  sent: optional(within(0, 60)),
  reviews: listOf(shape({ line: path, appraisals: listOf(appraisal) })),
};

const isSound = shape({ ...FIELDS, version: oneOf(VERSION), changed: time });

/** The game as it was backed up; nothing if its tag is absent, damaged or from a later version. */
export function readBackupTag(record: GameRecord): Dated | undefined {
  try {
    const fields = JSON.parse(tagOf(record, BACKUP_TAG));
    if (!isSound(fields)) return undefined;
    const known = Object.entries(fields).filter(([name]) => Object.hasOwn(FIELDS, name));
    const game = { ...record, ...Object.fromEntries(known) } as Game;
    // These throw for an illegal line.
    for (const line of [playedLine(game), ...game.reviews.map(({ line }) => line)])
      lineOf(game, line);
    return { game, changed: fields.changed };
  } catch {
    return undefined;
  }
}
