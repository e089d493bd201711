// Makes one game of two versions of it, by what they hold and never by the clock.
//
// Given the `base` that both grew from, an edit or a deletion on one side stands. With no base,
// all that either holds counts as added, so nothing is ever dropped.

import { keepingCoached } from "../model/coached";
import { isUnderWayWithFriend } from "../model/friend";
import {
  forfeitOf,
  type Game,
  hasEnded,
  isAsPlayed,
  lineOf,
  type Review,
  wasPlayedHere,
} from "../model/game";
import { SIDES, type Side } from "../model/line";
import { isProgram, PERSON } from "../model/player";
import { type Deletion, nodeAt, promote, samePath, startsWith } from "../model/tree";
import { contentsOf, mergedRecord, moveHolds } from "./merge-record";

/** In whatever order their fields were set. */
function same(a: unknown, b: unknown): boolean {
  if (!(a instanceof Object && b instanceof Object)) return a === b;
  const keys = Object.keys({ ...a, ...b });
  return keys.every((key) => same(Reflect.get(a, key), Reflect.get(b, key)));
}

export const isSameGame = (a: Game, b: Game) =>
  contentsOf(a) === contentsOf(b) &&
  (["played", "players", "sent", "clock", "reviews"] as const).every((key) => same(a[key], b[key]));

/** Nothing, if they differ in a way that one game cannot hold. Where either would do, `kept` stands. */
export const merged = (kept: Game, other: Game, base?: Game) =>
  base ? join(unlessOutrun(kept, other), unlessOutrun(other, kept), base) : join(kept, other);

/** A clock that ran out in a tab which was left open has not lost a game that went on in another. */
function unlessOutrun(game: Game, other: Game): Game {
  const [ours, theirs] = [game.played ?? [], other.played ?? []];
  const wentOn = theirs.length > ours.length || forfeitOf(other)?.reason === "resignation";
  const isOutrun = forfeitOf(game)?.reason === "time" && startsWith(theirs, ours) && wentOn;
  return isOutrun ? { ...game, result: "" } : game;
}

function join(kept: Game, other: Game, base?: Game): Game | undefined {
  const record = mergedRecord(kept, other, base);
  const further = furtherOf(kept, other, base);
  if (!record || !further) return undefined;
  const { id, created } = kept;
  const { played } = further;
  const { players, movers } = same(kept.played, other.played) ? seated(kept, other, base) : further;
  const isMainLine = played && !same(kept.played, other.played) && isAsPlayed(further);
  const sent = [kept, other].flatMap(({ played: line = [], sent }) =>
    sent !== undefined && startsWith(played ?? [], line.slice(0, sent)) ? sent : [],
  );
  const clock = same(kept.played, other.played) ? laterClock(kept, other) : further.clock;
  const deleted = deletionsOf(kept, other).filter(({ parent, node }) => {
    const twin = nodeAt(record, [...parent, node.square]);
    return !twin || !moveHolds(twin, node);
  });
  return {
    ...(isMainLine ? promote(record, played) : record),
    id,
    created,
    ...(played && { played }),
    players,
    ...(movers && { movers }),
    ...(sent.length > 0 && { sent: Math.max(...sent) }),
    ...(clock && { clock }),
    reviews: other.reviews
      .reduce(withDeeper, kept.reviews)
      .map((review) => keepingCoached(review, [...kept.reviews, ...other.reviews])),
    ...(deleted.length > 0 && { deleted }),
  };
}

/** The version whose played line stands; neither, if people have played the game two ways. */
function furtherOf(kept: Game, other: Game, base?: Game): Game | undefined {
  const [ours, theirs] = [kept.played ?? [], other.played ?? []];
  if (samePath(ours, theirs)) return kept;
  if (startsWith(ours, theirs)) return forfeitOf(other) ? undefined : kept;
  if (startsWith(theirs, ours)) return forfeitOf(kept) ? undefined : other;
  // It must stay one game, and the library's line may have been sent.
  const isWithFriend = isUnderWayWithFriend(kept) || isUnderWayWithFriend(other);
  if (isWithFriend && base) return kept;

  const wasTakenBack = ({ played = [] }: Game, later: Game) =>
    base ? samePath(played, base.played ?? []) : !!nodeAt(later, played);
  if (canGoOn(other) && wasTakenBack(other, kept)) return kept;
  if (canGoOn(kept) && wasTakenBack(kept, other)) return other;
  const shared = ours.findIndex((square, ply) => square !== theirs[ply]);
  if (isWithFriend || onlyEngineMoved(other, shared)) return kept;
  return onlyEngineMoved(kept, shared) ? other : undefined;
}

/** A game that has ended stays as it ended. */
const canGoOn = (game: Game) => wasPlayedHere(game) && !hasEnded(game);

/** As in a tab that was opened while the engine thought in another. */
function onlyEngineMoved(game: Game, since: number): boolean {
  const plies = lineOf(game, game.played ?? []).plies.slice(since, -1);
  const seatOf = (side: Side) => game.players[side].at(-1)?.player ?? PERSON;
  return canGoOn(game) && plies.every(({ toMove }) => toMove && isProgram(seatOf(toMove)));
}

/** Of two versions with the same played line, the one whose players stand. */
function seated(kept: Game, other: Game, base?: Game): Game {
  if (same(other.players, base?.players)) return kept;
  if (same(kept.players, base?.players)) return other;
  const made = ({ players }: Game) =>
    SIDES.flatMap((side) => players[side]).reduce((sum, { moves }) => sum + moves, 0);
  return made(other) > made(kept) ? other : kept;
}

/** Time is never given back. */
function laterClock({ clock: ours }: Game, { clock: theirs }: Game): Game["clock"] {
  if (!ours || !theirs) return ours ?? theirs;
  const least = (side: Side) => Math.min(ours[side], theirs[side]);
  return { ...ours, black: least("black"), white: least("white") };
}

/** A review gives way only to one that searched all of its line at least as deeply. */
function withDeeper(reviews: Review[], review: Review): Review[] {
  const covers = (one: Review, { line, appraisals }: Review) =>
    startsWith(one.line, line) &&
    appraisals.every(({ depth = 0 }, ply) => (one.appraisals[ply]?.depth ?? 0) >= depth);
  if (reviews.some((one) => covers(one, review))) return reviews;
  return [...reviews.filter((one) => !covers(review, one)), review];
}

function deletionsOf(...games: Game[]): Deletion[] {
  const all = games.flatMap(({ deleted }) => deleted ?? []);
  return [...new Map(all.map((deletion) => [JSON.stringify(deletion), deletion])).values()];
}
