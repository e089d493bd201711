import { useLayoutEffect, useState } from "preact/hooks";
import { backUp } from "../../library/backup";
import { download } from "../../library/download";
import { newestIds, summariesOf } from "../../library/list";
import { countWaiting, migrateAll, unmigrated } from "../../library/migrate";
import { isFault } from "../../records/fault";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import type { Site } from "../props";
import { openDialog } from "./dialog";
import { MyGamesList } from "./my-games-list";
import { MOST_ROWS } from "./rows";

export function open(site: Site) {
  openDialog(site.t.site.myGames, <MyGames {...site} />, site.t, "narrow");
}

/** `newest` is null if storage is blocked. `unsaved` are the games that the library could not take. */
async function load(boards: Site["boards"]) {
  const { library } = boards;
  await boards.flush();
  const unreadable = await migrateAll(library).catch(() => null);
  const unsaved = [...(unreadable === null ? unmigrated(library.key) : []), ...boards.unsaved];
  const newest = await newestIds(library, MOST_ROWS)
    .then((ids) => summariesOf(library, ids))
    .catch(() => null);
  return { newest, unsaved, unreadable };
}

/** The first start after version 1 may have thousands of games to move. */
function Loading({ boards, t }: Site) {
  const words = libraryWords(t).myGames;
  const [waiting, setWaiting] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setWaiting(countWaiting(boards.library.key)), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p>{waiting > 0 ? words.moving(waiting) : words.loading}</p>;
}

function MyGames(site: Site) {
  const { boards, t } = site;
  const words = libraryWords(t).myGames;
  const [contents, setContents] = useState<Awaited<ReturnType<typeof load>>>();
  const [progress, setProgress] = useState("");
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => void load(boards).then(setContents), []);
  if (!contents) return <Loading {...site} />;
  const { newest, unsaved, unreadable } = contents;

  const onFailure = (error: unknown) =>
    setFailure(isFault(error) ? recordWords(t).fault(error) : words.failed);
  function exportAll() {
    if (progress) return;
    setProgress(words.loading);
    setFailure("");
    backUp(boards.library, unsaved, t, (done, all) => setProgress(words.exporting(done, all)))
      .then((file) => download("outflank-games.pgn", file), onFailure)
      .finally(() => setProgress(""));
  }
  return (
    <div class="stack">
      {newest?.size || unsaved.length > 0 ? (
        <div class="buttons">
          <button type="button" class="plain" aria-disabled={!!progress} onClick={exportAll}>
            {words.exportAll}
          </button>
          <span class="small">{progress}</span>
        </div>
      ) : (
        <p>{newest ? words.none : words.blocked}</p>
      )}
      {(failure || unsaved.length > 0) && (
        <p class="problems" role="alert">
          {failure || words.unsaved(unsaved.length)}
        </p>
      )}
      {newest?.size ? <MyGamesList {...site} newest={newest} onFailure={onFailure} /> : null}
      {unreadable ? <p class="small">{words.unreadable(unreadable)}</p> : null}
    </div>
  );
}
