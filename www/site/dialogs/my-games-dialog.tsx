import { useLayoutEffect, useState } from "preact/hooks";
import { Progress } from "../../features/ladder/progress";
import { Losses } from "../../features/mistakes/losses";
import type { Queued } from "../../features/mistakes/queue";
import { newestIds, summariesOf } from "../../library/list";
import { countWaiting, migrateAll, unmigrated } from "../../library/migrate";
import { isFault } from "../../records/fault";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import { closeDialog, openDialog } from "../../ui/dialogs/dialog";
import { MOST_ROWS } from "../../ui/dialogs/rows";
import type { Site } from "../props";
import { BackupTools } from "./backup-tools";
import { MyGamesList } from "./my-games-list";
import { retryQueue } from "./retry-queue";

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
  return { newest, unsaved, unreadable, time: performance.now() };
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
  const [failure, setFailure] = useState("");
  const read = () => void load(boards).then(setContents);
  useLayoutEffect(read, []);
  if (!contents) return <Loading {...site} />;
  const { newest, unsaved, unreadable, time } = contents;

  const hasGames = !!newest?.size || unsaved.length > 0;
  function onFailure(error: unknown = "") {
    if (typeof error === "string") setFailure(error);
    else setFailure(isFault(error) ? recordWords(t).fault(error) : words.failed);
  }
  function onRetry(queue: Queued[]) {
    closeDialog();
    void retryQueue(boards, queue);
  }
  return (
    <div class="stack">
      {!hasGames && <p>{newest ? words.none : words.blocked}</p>}
      <Progress ladder={boards.ladder} t={t} />
      {newest && <Losses key={time} library={boards.library} {...{ t, onRetry, onFailure }} />}
      <BackupTools {...site} {...{ hasGames, unsaved, onFailure }} onRestored={read} />
      {(failure || unsaved.length > 0) && (
        <p class="problems" role="alert">
          {failure || words.unsaved(unsaved.length)}
        </p>
      )}
      {newest?.size ? (
        <MyGamesList key={-time} {...site} newest={newest} onFailure={onFailure} />
      ) : null}
      {unreadable ? <p class="small">{words.unreadable(unreadable)}</p> : null}
    </div>
  );
}
