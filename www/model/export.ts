// What may truthfully be said of a game in a file or a link.

import { isolated } from "../records/bidi";
import type { GameRecord, Tag } from "../records/record";
import { forfeitOf, type Game, isAsPlayed, tagOf, wasPlayedHere } from "./game";
import type { Side } from "./line";
import { dealtIn } from "./played";

/** These say that the main line was played, by whom and where. */
const CLAIM = /^(Black|White|Event|Site|Date|Time|Round|Termination|Dealt)/;

/** As PGN's `Termination` tag has them. */
const TERMINATIONS = { resignation: "resignation", time: "time forfeit" };

/** A resignation or a loss on time as PGN and GGF write it. SGF and links have the game's own result. */
export function forfeitResults(game: Game): Record<string, string> {
  const forfeit = forfeitOf(game);
  if (!forfeit) return {};
  const [pgn, margin] = forfeit.winner === "black" ? ["1-0", "+64.000"] : ["0-1", "-64.000"];
  // GGF's writer takes a win with no score for a resignation.
  return { pgn, ggf: forfeit.reason === "time" ? `${margin}:t` : pgn };
}

export type NameOf = (game: Game, side: Side) => string;

/**
 * The record of a game, with the players here named by `nameOf`. If its main line is not the game
 * that was played, it is nobody's game and has no result, and one tag says where it came from.
 */
export function recordOf(game: Game, nameOf: NameOf, format = ""): GameRecord {
  const { start, comment, children, clock } = game;
  const result = forfeitResults(game)[format] ?? game.result;
  const here: Tag[] = [
    ["Black", nameOf(game, "black")],
    ["White", nameOf(game, "white")],
    ["Date", dayOf(new Date(game.created))],
  ];
  const dealt = dealtIn(game);
  if (dealt) here.push(["Dealt", `${dealt}`]);
  if (clock) here.push(["TimeControl", `${clock.limit / 1000}`]);
  const forfeit = forfeitOf(game);
  if (forfeit && format !== "ggf") here.push(["Termination", TERMINATIONS[forfeit.reason]]);
  const added = wasPlayedHere(game) ? here.filter(([name]) => !tagOf(game, name)) : [];
  const tags = [...added, ...game.tags];
  const record = { start, ...(comment && { comment }), children, tags, result };
  if (isAsPlayed(game)) return record;

  const tag = (name: string) => tagOf(record, name);
  const names = [tag("Black"), tag("White")].filter(Boolean).map(isolated).join(" – ");
  const source = [names, tag("Event"), tag("Date"), tag("Source")].filter(Boolean).join(", ");
  const kept = tags.filter(([name]) => !CLAIM.test(name) && name !== "Source");
  return { ...record, result: "", tags: source ? [...kept, ["Source", source]] : kept };
}

/** Whether `recordOf` has to leave out who played the game, or how it ended. */
export const losesPlayers = (game: Game) =>
  !isAsPlayed(game) &&
  (wasPlayedHere(game) || !!(game.result || tagOf(game, "Black") || tagOf(game, "White")));

/** As PGN writes it. */
const dayOf = (day: Date) =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join(".");
