import { turnOf } from "../model/friend";
import { forfeitOf, type Game, lineOf, playedLine, tagOf, wasPlayedHere } from "../model/game";
import { isCutShort } from "../model/played";
import { lineThrough } from "../model/tree";
import type { GameRecord } from "../records/record";

/** What a list shows of a game, stored apart from it so that listing loads no trees. */
export interface Summary extends Pick<Game, "id" | "created" | "players"> {
  changed: number;
  /** Tags, each empty if the game lacks it. */
  title: string;
  black: string;
  white: string;
  event: string;
  date: string;
  /** As recorded, or else the final score; empty if there is neither. */
  result: string;
  /** In the line that was played, or else in the main line. */
  moves: number;
  /** An unfinished game is one that was played here, and can go on. */
  kind: "unfinished" | "finished" | "study";
  /** In a game with a friend, what is to be done next. */
  turn?: ReturnType<typeof turnOf>;
  reviewed: boolean;
  likeness: string;
  /** The start and the line that was played, or else the main line. */
  played: string;
}

const mainLineOf = (record: GameRecord) => `${record.start},${lineThrough(record).join("")}`;

/** Equal records have the same likeness, and few others share it. */
export const likenessOf = (record: GameRecord) =>
  [mainLineOf(record), tagOf(record, "Black"), tagOf(record, "White")].join();

/** The likenesses of all the games with a record's main line. A hyphen sorts just after a comma. */
export const withMainLineOf = (record: GameRecord) =>
  IDBKeyRange.bound(`${mainLineOf(record)},`, `${mainLineOf(record)}-`);

export function summaryOf(game: Game, changed: number): Summary {
  const { id, created, players } = game;
  // What is left of a game whose moves were deleted is a study.
  const isWhole = !isCutShort(game);
  const line = lineOf(game, isWhole ? playedLine(game) : lineThrough(game));
  const { over, current, length, position } = line;
  return {
    id,
    created,
    changed,
    players,
    title: tagOf(game, "Title"),
    black: tagOf(game, "Black"),
    white: tagOf(game, "White"),
    event: tagOf(game, "Event"),
    date: tagOf(game, "Date"),
    result: (isWhole && game.result) || (over ? current.score.join("-") : ""),
    moves: length,
    kind:
      !wasPlayedHere(game) || !isWhole
        ? "study"
        : over || forfeitOf(game)
          ? "finished"
          : "unfinished",
    turn: turnOf(game),
    reviewed: game.reviews.length > 0,
    likeness: likenessOf(game),
    played: position,
  };
}
