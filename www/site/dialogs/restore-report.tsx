import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Backup, newReport, restore } from "../../library/restore";
import { askForPersistence } from "../../platform/web-storage";
import { isFault } from "../../records/fault";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import { Problems } from "../../ui/dialogs/problems";
import type { Site } from "../props";
import { type ProgressOutcome, restoreProgress } from "./backup-progress";

const OUTCOMES = ["added", "updated", "forked", "present"] as const;

interface Props extends Site {
  backups: Backup[];
  onDone?(): void;
  /** Shown once it is done. */
  children?: ComponentChildren;
}

/** Restores backups, and says how that goes. Closing the dialog does not stop it. */
export function RestoreReport({ boards, t, backups, onDone, children }: Props) {
  const words = libraryWords(t).backup;
  const [{ report, done }, setState] = useState<{
    report: ReturnType<typeof newReport>;
    done?: { failure: string; progress: ProgressOutcome[] };
  }>({ report: newReport() });
  useLayoutEffect(() => {
    let isShown = true;
    const report = newReport();
    const show = () => isShown && setState({ report });
    async function restoreGames() {
      await boards.flush();
      for (const backup of backups) await restore(boards.library, backup, report, show);
    }
    async function restoreAll() {
      const failure = await restoreGames().then(
        () => "",
        (error) => (isFault(error) ? recordWords(t).fault(error) : words.failed),
      );
      const progress = report.progress.flatMap(
        (data) => restoreProgress(data, boards.ladder) ?? [],
      );
      await boards.catchUp();
      if (!isShown) return;
      setState({ report, done: { failure, progress: [...new Set(progress)] } });
      onDone?.();
    }
    show();
    void askForPersistence();
    void restoreAll();
    return () => {
      isShown = false;
    };
  }, [backups]);

  const total = OUTCOMES.reduce((sum, outcome) => sum + report[outcome], 0);
  const told = OUTCOMES.filter((outcome) => outcome === "added" || report[outcome] > 0);
  const sentences = done && [
    ...told.map((outcome) => words[outcome](report[outcome])),
    ...done.progress.map((outcome) => words.progress[outcome]),
  ];
  return (
    <>
      <p role="status" aria-busy={!done}>
        {sentences?.join(" ") ?? words.restoring(total)}
      </p>
      {done?.failure && (
        <p class="problems" role="alert">
          {done.failure}
        </p>
      )}
      <Problems list={report} t={t} />
      {done && children}
    </>
  );
}
