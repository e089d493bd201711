// The library as a list of any length. Only the ids are held, and the summaries of a few rows.

import { fold, wordsOf } from "../records/search";
import type { Library } from "./library";
import type { Summary } from "./summary";

const SUMMARIES_AT_ONCE = 500;

/** The ids of all the games, the one that changed last first. */
export async function listIds(library: Library): Promise<string[]> {
  const ids = await library.use((database) => database.getAllKeysFromIndex("summaries", "changed"));
  return ids.reverse();
}

/** The first few of those, which take no longer to find in a large library. */
export function newestIds(library: Library, count: number): Promise<string[]> {
  return library.use(async (database) => {
    const index = database.transaction("summaries").store.index("changed");
    const ids = [];
    let cursor = await index.openKeyCursor(null, "prev");
    for (; cursor && ids.length < count; cursor = await cursor.continue())
      ids.push(cursor.primaryKey);
    return ids;
  });
}

/** By id, in the order asked for. A game that has been deleted has none. */
export type Summaries = Map<string, Summary | undefined>;

export function summariesOf(library: Library, ids: string[]): Promise<Summaries> {
  return library.use(async (database) => {
    const { store } = database.transaction("summaries");
    return new Map(await Promise.all(ids.map(async (id) => [id, await store.get(id)] as const)));
  });
}

/** Read a few at a time, so that the page is never held up. */
export async function* allSummaries(library: Library): AsyncGenerator<Summary> {
  for (let rest: IDBKeyRange | null = null; ; ) {
    const summaries: Summary[] = await library.use((database) =>
      database.getAll("summaries", rest, SUMMARIES_AT_ONCE),
    );
    yield* summaries;
    const last = summaries.at(-1);
    if (!last) return;
    rest = IDBKeyRange.lowerBound(last.id, true);
  }
}

/** The ids of the games for which each word of the query is in `textOf` them, or is their first moves. */
export async function searchIds(
  library: Library,
  query: string,
  textOf: (summary: Summary) => string,
  signal?: AbortSignal,
): Promise<Set<string>> {
  const words = wordsOf(query);
  const found = new Set<string>();
  for await (const summary of allSummaries(library)) {
    signal?.throwIfAborted();
    const text = fold(textOf(summary));
    const moves = summary.likeness.split(",")[1];
    const holds = (word: string) =>
      text.includes(word) || (word.length > 1 && moves?.startsWith(word));
    if (words.every(holds)) found.add(summary.id);
  }
  return found;
}
