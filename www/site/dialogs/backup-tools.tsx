// In My games: Export all, Restore, and how safe the games are without a backup.

import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { backUp } from "../../library/backup";
import { download } from "../../library/download";
import { type Backup, holdsBackup, isBackup } from "../../library/restore";
import type { Game } from "../../model/game";
import { askForPersistence, openStore } from "../../platform/web-storage";
import { readGames } from "../../records";
import { isolated } from "../../records/bidi";
import { libraryWords } from "../../strings/library-words";
import { FileButton } from "../../ui/dialogs/file-button";
import type { Site } from "../props";
import { progressToBackUp } from "./backup-progress";
import { RestoreReport } from "./restore-report";

const VERSION = 1;
const LAST_BACKUP = v.object({
  version: v.literal(VERSION),
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
});

const lastBackup = () => openStore("outflank-backup", (data) => v.parse(LAST_BACKUP, data).time);

interface Props extends Site {
  hasGames: boolean;
  /** The games that the library could not take. */
  unsaved: Game[];
  /** With an error or a message; with nothing, once that is out of date. */
  onFailure(failure?: unknown): void;
  onRestored(): void;
}

export function BackupTools({ boards, t, hasGames, unsaved, onFailure, onRestored }: Props) {
  const words = libraryWords(t).myGames;
  const [exporting, setExporting] = useState("");
  const [backups, setBackups] = useState<Backup[]>([]);
  const hasWork = hasGames || !!progressToBackUp(boards.ladder);

  async function exportAll() {
    setExporting(words.loading);
    onFailure();
    const file = await backUp(boards.library, unsaved, t, {
      progress: progressToBackUp(boards.ladder),
      onCount: (done, all) => setExporting(words.exporting(done, all)),
    });
    download("outflank-games.pgn", file);
    lastBackup().save(VERSION, { time: Date.now() });
  }
  function onExport() {
    if (!exporting)
      void exportAll()
        .catch(onFailure)
        .finally(() => setExporting(""));
  }
  async function restore(files: File[]) {
    onFailure();
    const found = await Promise.all(files.map(backupIn));
    const other = files.find((_, index) => !found[index]);
    if (other) onFailure(words.noBackup(isolated(other.name)));
    setBackups(found.filter((backup) => !!backup));
  }
  return (
    <>
      <div class="buttons">
        {hasWork && (
          <button type="button" class="plain" aria-disabled={!!exporting} onClick={onExport}>
            {words.exportAll}
          </button>
        )}
        <FileButton label={words.restore} onChoose={(files) => restore(files).catch(onFailure)} />
        <span class="small">{exporting}</span>
      </div>
      {hasWork && <p class="small">{words.backupHolds}</p>}
      {hasWork && <Risk t={t} backedUp={lastBackup().saved} />}
      {backups.length > 0 && (
        <RestoreReport boards={boards} t={t} backups={backups} onDone={onRestored} />
      )}
    </>
  );
}

async function backupIn(file: File): Promise<Backup | undefined> {
  if (await isBackup(file)) return file;
  const list = await readGames([file]);
  return list.problemCount === 0 && (await holdsBackup(list)) ? list : undefined;
}

/** Shown unless the browser has promised to keep the site's storage. */
function Risk({ t, backedUp }: Pick<Site, "t"> & { backedUp?: number }) {
  const words = libraryWords(t).myGames;
  const [isAtRisk, setAtRisk] = useState(false);
  useLayoutEffect(() => {
    // Firefox answers the request only when the user does, which may be never.
    async function check() {
      if (await navigator.storage?.persisted?.().catch(() => false)) return;
      setAtRisk(true);
      setAtRisk(!(await askForPersistence()));
    }
    void check();
  }, []);
  if (!isAtRisk) return null;
  const days = new Intl.DateTimeFormat(t.lang, { dateStyle: "medium" });
  return (
    <p class="at-risk" role="note">
      {words.mayBeCleared}{" "}
      {backedUp ? words.lastBackup(days.format(backedUp)) : words.neverBackedUp}
    </p>
  );
}
