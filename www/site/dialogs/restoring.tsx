import { useLayoutEffect, useState } from "preact/hooks";
import { type Backup, newReport, restore } from "../../library/restore";
import { isFault } from "../../records/fault";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import type { Site } from "../props";
import { Problems } from "./game-list";
import { open as openMyGames } from "./my-games-dialog";

const OUTCOMES = ["added", "updated", "forked", "present"] as const;

/** Restores backups, and says how that goes. Closing the dialog does not stop it. */
export function Restoring({ boards, t, backups }: Site & { backups: Backup[] }) {
  const words = libraryWords(t).backup;
  const [{ report, isDone, failure }, setState] = useState({
    report: newReport(),
    isDone: false,
    failure: "",
  });
  useLayoutEffect(() => {
    let isShown = true;
    const report = newReport();
    const show = (isDone: boolean, failure = "") =>
      isShown && setState({ report, isDone, failure });
    async function restoreAll() {
      show(false);
      await boards.flush();
      for (const backup of backups)
        await restore(boards.library, backup, report, () => show(false));
    }
    restoreAll()
      .finally(() => boards.catchUp())
      .then(
        () => show(true),
        (error) => show(true, isFault(error) ? recordWords(t).fault(error) : words.failed),
      );
    return () => {
      isShown = false;
    };
  }, [backups]);

  const total = OUTCOMES.reduce((sum, outcome) => sum + report[outcome], 0);
  const told = OUTCOMES.filter((outcome) => outcome === "added" || report[outcome] > 0);
  return (
    <>
      <p role="status" aria-busy={!isDone}>
        {isDone
          ? told.map((outcome) => words[outcome](report[outcome])).join(" ")
          : words.restoring(total)}
      </p>
      {failure && (
        <p class="problems" role="alert">
          {failure}
        </p>
      )}
      <Problems list={report} t={t} />
      {isDone && (
        <div class="buttons">
          <button type="button" class="plain" onClick={() => openMyGames({ boards, t })}>
            {t.site.myGames}
          </button>
        </div>
      )}
    </>
  );
}
