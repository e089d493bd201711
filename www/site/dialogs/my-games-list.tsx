import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { listIds, type Summaries, searchIds, summariesOf } from "../../library/list";
import type { StoredGame } from "../../library/schema";
import type { Summary } from "../../library/summary";
import { libraryWords } from "../../strings/library-words";
import { closeDialog } from "../../ui/dialogs/dialog";
import { GameRow, MOST_ROWS, Rows, SearchBox } from "../../ui/dialogs/rows";
import { Icon } from "../../ui/icon";
import type { Site } from "../props";
import { describer } from "./my-games-words";

interface Props extends Site {
  /** The first rows, which are shown while the ids of the rest are fetched. */
  newest: Summaries;
  onFailure(error: unknown): void;
}

export function MyGamesList({ boards, t, newest, onFailure }: Props) {
  const { library } = boards;
  const { myGames: words, open: listWords } = libraryWords(t);
  const describe = useMemo(() => describer(t), [t]);
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState({ query: "", ids: [...newest.keys()] });
  const [all, setAll] = useState(newest.size < MOST_ROWS ? shown.ids : undefined);
  const [firstRow, setFirstRow] = useState(0);
  const [summaries, setSummaries] = useState(newest);
  // A deleted game keeps its row until the dialog closes, so that a slip can be undone.
  const [deleted, setDeleted] = useState(new Map<string, StoredGame>());

  useLayoutEffect(() => {
    if (!all) listIds(library).then(setAll, onFailure);
  }, []);

  useLayoutEffect(() => {
    const cancel = new AbortController();
    async function search(ids: string[]) {
      const textOf = (summary: Summary) => describe(summary).searched;
      const found = query.trim() ? await searchIds(library, query, textOf, cancel.signal) : null;
      const matches = found ? ids.filter((id) => found.has(id) || deleted.has(id)) : ids;
      const summaries = await summariesOf(library, matches.slice(0, MOST_ROWS));
      cancel.signal.throwIfAborted();
      if (query !== shown.query) setSummaries(summaries);
      setShown({ query, ids: matches });
    }
    if (all) search(all).catch((error) => cancel.signal.aborted || onFailure(error));
    return () => cancel.abort();
  }, [query, all]);

  useLayoutEffect(() => {
    let isWanted = true;
    const near = shown.ids.slice(Math.max(0, firstRow - MOST_ROWS), firstRow + 2 * MOST_ROWS);
    summariesOf(library, near).then((found) => isWanted && setSummaries(found), onFailure);
    return () => {
      isWanted = false;
    };
  }, [shown, firstRow]);

  async function remove(id: string) {
    const stored = await library.remove(id);
    if (stored) setDeleted((before) => new Map(before).set(id, stored));
    // There may now be room for a game that was waiting.
    await boards.flush();
  }
  async function restore(id: string, stored: StoredGame) {
    await library.restore(stored);
    const back = await summariesOf(library, [id]);
    setSummaries((before) => new Map([...before, ...back]));
    setDeleted((before) => new Map([...before].filter(([other]) => other !== id)));
  }
  function reopen(id: string) {
    closeDialog();
    void boards.reopen(id);
  }
  function row(index: number) {
    const id = shown.ids[index] ?? "";
    const [summary, gone] = [summaries.get(id), deleted.get(id)];
    // It is on its way, or another tab has deleted it.
    if (!summary && !gone) return <p class="game-row">{summaries.has(id) && words.deleted}</p>;
    return (
      <>
        {summary && !gone ? (
          <GameRow {...describe(summary)} onOpen={() => reopen(id)} />
        ) : (
          <p class="game-row">{words.deleted}</p>
        )}
        <button
          key="toggle"
          type="button"
          class="quiet"
          aria-label={gone ? t.undo : words.delete}
          onClick={() => (gone ? restore(id, gone) : remove(id)).catch(onFailure)}
        >
          {gone ? t.undo : <Icon path="M5 7h14M10 4h4M7 7l1 13h8l1-13" />}
        </button>
      </>
    );
  }
  const left = (some: string[]) => some.filter((id) => !deleted.has(id)).length;
  const status = useMemo(
    () => (all ? listWords.found(left(shown.ids), left(all)) : ""),
    [shown, deleted],
  );
  return (
    <>
      <SearchBox label={words.search} query={query} onQuery={setQuery} status={status} />
      <Rows
        key={shown.query}
        label={t.site.myGames}
        count={shown.ids.length}
        row={row}
        onFirstRow={setFirstRow}
      />
    </>
  );
}
