import type { Backup } from "../../library/restore";
import type { Site } from "../props";
import { open as openMyGames } from "./my-games-dialog";
import { RestoreReport } from "./restore-report";

/** In Open: a restore, and then the way to its games. */
export function Restoring({ boards, t, backups }: Site & { backups: Backup[] }) {
  return (
    <RestoreReport boards={boards} t={t} backups={backups}>
      <div class="buttons">
        <button type="button" class="plain" onClick={() => openMyGames({ boards, t })}>
          {t.site.myGames}
        </button>
      </div>
    </RestoreReport>
  );
}
