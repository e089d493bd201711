import { openStore } from "../../../platform/web-storage";
import { NO_PROGRESS, type Progress, readProgress, VERSION } from "./progress";

const open = () => openStore("outflank-puzzles", readProgress);

/** Progress is read afresh for each use, so that one tab never writes over another's. */
export class SavedProgress {
  /** Stands in while storage is full or blocked. */
  unsaved: Progress | null = null;

  read(): Progress {
    return this.unsaved ?? open().saved ?? NO_PROGRESS;
  }

  write(progress: Progress) {
    open().save(VERSION, progress);
    this.unsaved = JSON.stringify(open().saved) === JSON.stringify(progress) ? null : progress;
  }
}
