import { useState } from "preact/hooks";
import { closeDialog } from "../../../ui/dialogs/dialog";
import { type Report, theArchives } from "../archives";
import { explorerWords } from "../words";
import type { ExplorerProps } from "./props";
import { ArchiveStatus, Refusals, reportText } from "./status";

/** The files that Open has read, and how keeping them goes, once that has begun. */
interface Found {
  readonly files: Blob[];
  kept?: Report;
}

/** Gives the explorer what Open has read. */
export function keep(found: Found) {
  found.kept = theArchives().add(found.files);
}

/** In Open: how keeping its games goes, or the offer to keep those that were pasted. */
export function Keeping({ boards, t, found }: ExplorerProps & { found: Found }) {
  const words = explorerWords(t).archives;
  const [, redraw] = useState({});
  const { kept } = found;
  function explore() {
    closeDialog();
    void boards.explore();
  }
  if (!kept) {
    return (
      <div class="buttons">
        <button
          type="button"
          class="plain"
          onClick={() => {
            keep(found);
            redraw({});
          }}
        >
          {words.keep}
        </button>
      </div>
    );
  }
  // Open has said what else is wrong with the files.
  const refused = kept.refused.filter(({ refusal }) => refusal.code === "noRoom");
  return (
    <>
      <ArchiveStatus t={t} />
      {kept.isDone && <Refusals t={t} refused={refused} />}
      {kept.isDone && kept.added + kept.present > 0 && (
        <div class="archives-line">
          <span class="small" role="status">
            {reportText(kept, t)}
          </span>
          <button type="button" class="plain" onClick={explore}>
            {words.explore}
          </button>
        </div>
      )}
    </>
  );
}
