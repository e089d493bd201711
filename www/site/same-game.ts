// A game that is opened again, from a file, a link or an archive, is the one that is in My games.

import { splitReview, withReviewMarks } from "../features/study/recorded-review";
import type { Autosave } from "../library/autosave";
import { contentsOf } from "../library/merge-record";
import { type Game, type GameRef, gameFrom, isBlank, refTo } from "../model/game";
import { hash } from "../platform/hash";
import type { GameRecord } from "../records/record";
import type { Strings } from "../strings";
import { sharedRecord } from "./export";

/** It follows from the record, so it finds the game whatever has been done to that since. */
const idOf = (record: GameRecord) => `record-${hash(contentsOf(record)).toString(36)}`;

/**
 * The library's game for a record, or else a new one. The explorer gives the record `turned` to its
 * board too: a new game is made of that, and one that was made so before is found, however turned.
 */
export async function refFor(
  autosave: Autosave,
  t: Strings,
  given: GameRecord,
  givenTurned?: GameRecord,
): Promise<GameRef> {
  const { record, reviews } = splitReview(given);
  const turned = givenTurned && splitReview(givenTurned).record;
  // A review names squares, so it is true only of the game as it was recorded.
  const isAsRecorded = !turned || idOf(turned) === idOf(record);
  const game = { ...gameFrom(turned ?? record), reviews: isAsRecorded ? reviews : [] };
  if (isBlank(game)) return refTo(game);
  const { library } = autosave;
  const id = idOf(record);
  const turnedId = `${id}-turned`;
  const nothing = () => undefined;
  const shared = (game: Game) => sharedRecord(withReviewMarks(game), t);

  async function keptId(): Promise<string | undefined> {
    for (const one of turned ? [id, turnedId] : [id]) {
      const isUnsaved = autosave.unsaved.some((game) => game.id === one);
      if (isUnsaved || (await library.get(one).catch(nothing))) return one;
    }
    // A game that was played here or shared from here has another id, as older ones have.
    for (const one of turned ? [record, turned] : [record]) {
      const found = await library.find(one, shared).catch(nothing);
      if (found) return found;
    }
    return undefined;
  }

  await autosave.flushAll();
  const kept = await keptId();
  const ref = kept && (await autosave.load(kept));
  return ref || refTo({ ...game, id: isAsRecorded ? id : turnedId });
}
