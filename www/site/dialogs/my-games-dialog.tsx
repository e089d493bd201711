import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { backUp } from "../../library/backup";
import { download } from "../../library/download";
import { listIds, searchIds, summariesOf } from "../../library/list";
import { migrateAll, unmigrated } from "../../library/migrate";
import type { StoredGame } from "../../library/schema";
import type { Summary } from "../../library/summary";
import type { Game } from "../../model/game";
import { Icon } from "../../play/view/icon";
import { isFault } from "../../records/fault";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import type { Site } from "../props";
import { closeDialog, openDialog } from "./dialog";
import { describer } from "./my-games-words";
import { Finder, GameRow, MOST_ROWS, Rows } from "./rows";

export function open(site: Site) {
  openDialog(site.t.site.myGames, <MyGames {...site} />, site.t, "narrow");
}

interface Contents {
  ids: string[];
  /** Those of the first rows, so that the list appears whole. */
  first: Summaries;
  /** Games that the library has not been able to take. */
  unsaved: Game[];
  unreadable: number;
}

type Summaries = Map<string, Summary | undefined>;

async function summariesFor({ library }: Site["boards"], ids: string[]): Promise<Summaries> {
  const summaries = await summariesOf(library, ids).catch(() => []);
  return new Map(ids.map((id, index) => [id, summaries[index]]));
}

async function load(boards: Site["boards"]): Promise<Contents> {
  const { library } = boards;
  await boards.flush();
  const unreadable = await migrateAll(library).catch(() => undefined);
  const unsaved = [...boards.unsaved, ...(unreadable === undefined ? unmigrated(library.key) : [])];
  const ids = await listIds(library).catch(() => []);
  const first = await summariesFor(boards, ids.slice(0, MOST_ROWS));
  return { ids, first, unsaved, unreadable: unreadable ?? 0 };
}

function MyGames(site: Site) {
  const { boards, t } = site;
  const words = libraryWords(t).myGames;
  const [contents, setContents] = useState<Contents>();
  const [progress, setProgress] = useState("");
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => void load(boards).then(setContents), []);
  if (!contents) return <p role="status">{words.loading}</p>;
  const { ids, unsaved, unreadable } = contents;

  const onFailure = (error: unknown) =>
    setFailure(isFault(error) ? recordWords(t).fault(error) : words.failed);
  function exportAll() {
    if (progress) return;
    const onProgress = (done: number, all: number) => setProgress(words.exporting(done, all));
    onProgress(0, ids.length);
    setFailure("");
    backUp(boards.library, unsaved, t, onProgress)
      .then((file) => download("outflank-games.pgn", file), onFailure)
      .finally(() => setProgress(""));
  }
  const isEmpty = ids.length + unsaved.length === 0;
  return (
    <div class="stack">
      {isEmpty ? (
        <p>{words.none}</p>
      ) : (
        <div class="buttons">
          <button type="button" class="plain" aria-disabled={!!progress} onClick={exportAll}>
            {words.exportAll}
          </button>
          <span class="small">{progress}</span>
        </div>
      )}
      {(failure || unsaved.length > 0) && (
        <p class="problems" role="alert">
          {failure || words.unsaved(unsaved.length)}
        </p>
      )}
      {ids.length > 0 && <List {...site} {...contents} onFailure={onFailure} />}
      {unreadable > 0 && <p class="small">{words.unreadable(unreadable)}</p>}
    </div>
  );
}

function List({
  boards,
  t,
  ids,
  first,
  onFailure,
}: Site & Contents & { onFailure(error: unknown): void }) {
  const { library } = boards;
  const { myGames: words, open: listWords } = libraryWords(t);
  const describe = useMemo(() => describer(t), [t]);
  const [query, setQuery] = useState("");
  const [shown, setShown] = useState({ query: "", ids });
  const [firstRow, setFirstRow] = useState(0);
  const [summaries, setSummaries] = useState(first);
  // A deleted game keeps its row until the dialog closes, so that a slip can be undone.
  const [deleted, setDeleted] = useState(new Map<string, StoredGame>());

  useLayoutEffect(() => {
    const cancel = new AbortController();
    async function search() {
      const textOf = (summary: Summary) => describe(summary).searched;
      const found = query.trim() ? await searchIds(library, query, textOf, cancel.signal) : null;
      const matches = found ? ids.filter((id) => found.has(id) || deleted.has(id)) : ids;
      const summaries = await summariesFor(boards, matches.slice(0, MOST_ROWS));
      cancel.signal.throwIfAborted();
      setSummaries(summaries);
      setShown({ query, ids: matches });
    }
    if (query !== shown.query) search().catch((error) => cancel.signal.aborted || onFailure(error));
    return () => cancel.abort();
  }, [query]);

  useLayoutEffect(() => {
    let isWanted = true;
    const near = shown.ids.slice(Math.max(0, firstRow - MOST_ROWS), firstRow + 2 * MOST_ROWS);
    void summariesFor(boards, near).then((found) => isWanted && setSummaries(found));
    return () => {
      isWanted = false;
    };
  }, [shown, firstRow]);

  async function remove(id: string) {
    const stored = await library.remove(id);
    if (stored) setDeleted((all) => new Map(all).set(id, stored));
    // There may now be room for a game that was waiting.
    await boards.flush();
  }
  async function restore(id: string, stored: StoredGame) {
    await library.restore(stored);
    const back = await summariesFor(boards, [id]);
    setSummaries((all) => new Map([...all, ...back]));
    setDeleted((all) => new Map([...all].filter(([other]) => other !== id)));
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
  const status = useMemo(() => listWords.found(left(shown.ids), left(ids)), [shown, deleted]);
  return (
    <>
      <Finder label={words.search} query={query} onQuery={setQuery} status={status} />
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
