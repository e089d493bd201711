import { useLayoutEffect, useState } from "preact/hooks";
import { isolated } from "../../../records/bidi";
import type { Strings } from "../../../strings";
import { recordWords } from "../../../strings/record-words";
import { openDialog } from "../../../ui/dialogs/dialog";
import { FileButton } from "../../../ui/dialogs/file-button";
import { Problems, Warnings } from "../../../ui/dialogs/problems";
import { Rows } from "../../../ui/dialogs/rows";
import { Icon } from "../../../ui/icon";
import type { Archive } from "../archive";
import { type Report, theArchives } from "../archives";
import { explorerWords } from "../words";
import { ArchiveStatus, Refusals, reportText } from "./status";

/** Adds any files that it is given. */
export function openArchives(t: Strings, files: Blob[] = []) {
  const { name } = explorerWords(t).archives;
  const given = files.length > 0 ? theArchives().add(files) : undefined;
  openDialog(name, <ArchiveList t={t} given={given} />, t, "narrow");
}

/** Each file's row has its count of problems, and these are the first. */
function Remarks({ t, remarks }: { t: Strings; remarks: NonNullable<Report["remarks"]> }) {
  const problems = remarks.filter((remark) => "fault" in remark);
  const warnings = remarks.filter((remark) => "warning" in remark);
  return (
    <>
      <Problems t={t} list={{ problems, problemCount: problems.length }} />
      <Warnings t={t} list={{ warnings, warningCount: warnings.length }} />
    </>
  );
}

function ArchiveList({ t, given }: { t: Strings; given: Report | undefined }) {
  const { archives: words, loading } = explorerWords(t);
  const archives = theArchives();
  // A removed file keeps its row until the dialog closes, so that a slip can be undone.
  const [removed, setRemoved] = useState(new Map<string, { archive: Archive; file: Blob }>());
  const [hasFailed, setFailed] = useState(false);
  const [adding, setAdding] = useState(given);
  const add = (files: Blob[]) => setAdding(archives.add(files));
  useLayoutEffect(() => void archives.refresh(), []);
  const { all, missingNames } = archives;
  if (!all) return <p>{loading}</p>;
  const report = adding?.isDone && adding;
  const kept = new Set(all.map(({ id }) => id));
  const gone = [...removed.values()].flatMap(({ archive }) =>
    kept.has(archive.id) ? [] : archive,
  );
  const rows = [...all, ...gone].sort(
    (a, b) => a.name.localeCompare(b.name, t.lang, { numeric: true }) || a.added - b.added,
  );
  const size = new Intl.NumberFormat(t.lang, { style: "unit", unit: "kilobyte" });

  async function remove(archive: Archive) {
    const stored = await archives.store.file(archive.id);
    // In memory, as the stored one may go with its record. A damaged one must still be removable.
    const bytes = await stored?.arrayBuffer().catch(() => undefined);
    if (bytes) {
      const file = new File([bytes], archive.name);
      setRemoved((before) => new Map(before).set(archive.id, { archive, file }));
    }
    await archives.remove([archive.id]);
  }
  function tried(work: Promise<void>) {
    setFailed(false);
    setAdding(undefined);
    work.catch(() => setFailed(true));
  }
  function row(index: number) {
    const archive = rows[index];
    if (!archive) return null;
    const { id, kind, bytes, indexed } = archive;
    const name = isolated(archive.name) || words.pasted;
    const undoable = !kept.has(id) && removed.get(id);
    const facts = [
      kind !== "text" && kind !== "wthor"
        ? words.names[kind]
        : indexed
          ? words.games(indexed.games)
          : words.waiting,
      indexed?.problems && words.problems(indexed.problems),
      size.format(Math.ceil(bytes / 1000)),
    ];
    return (
      <>
        {undoable ? (
          <p class="game-row">
            <span>{words.removed(name)}</span>
          </p>
        ) : (
          <p class="game-row">
            <b>{name}</b>
            <span class="result">{archives.store.isUnsaved(id) && words.notSaved}</span>
            <span class="small">{facts.filter(Boolean).join(" · ")}</span>
          </p>
        )}
        <button
          key="toggle"
          type="button"
          class="quiet"
          aria-label={undoable ? t.undo : words.remove(name)}
          onClick={() => (undoable ? add([undoable.file]) : tried(remove(archive)))}
        >
          {undoable ? t.undo : <Icon path="M5 7h14M10 4h4M7 7l1 13h8l1-13" />}
        </button>
      </>
    );
  }
  return (
    <div class="stack">
      <p class="small">{words.about}</p>
      <div class="buttons">
        <FileButton label={words.add} onChoose={add} />
        {all.length > 1 && (
          <button
            type="button"
            class="plain"
            onClick={() =>
              confirm(words.confirmRemoveAll(all.length)) && tried(archives.remove([...kept]))
            }
          >
            {words.removeAll}
          </button>
        )}
        <span class="small">{all.length > 0 && words.total(all.length, archives.games)}</span>
      </div>
      <ArchiveStatus t={t} />
      {report && <Refusals t={t} refused={report.refused} />}
      {report && <Remarks t={t} remarks={report.remarks ?? []} />}
      {hasFailed && (
        <p class="problems" role="alert">
          {words.removeFailed}
        </p>
      )}
      {missingNames.length > 0 && (
        <p class="missing-names" role="note">
          {recordWords(t).missingNames(missingNames)}
        </p>
      )}
      {rows.length > 0 && <Rows label={words.name} count={rows.length} row={row} />}
      <p class="small" role="status">
        {report && reportText(report, t)}
      </p>
    </div>
  );
}
