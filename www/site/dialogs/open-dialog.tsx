import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { theArchives } from "../../features/explorer/archives";
import { Keeping, keep } from "../../features/explorer/view/keeping";
import { type Backup, holdsBackup, isBackup, withoutBackupTag } from "../../library/restore";
import type { GameList, GameRecord } from "../../records";
import type { Warning } from "../../records/fault";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import { closeDialog, openDialog } from "../../ui/dialogs/dialog";
import { FileButton } from "../../ui/dialogs/file-button";
import { Problems, Warnings } from "../../ui/dialogs/problems";
import type { Site, Sources } from "../props";
import { type Found, GameListView } from "./game-list";
import { areNames, findGames, linkIn } from "./open-files";
import { Restoring } from "./restoring";

/** A text box holding more than this would hold up the page. */
const MOST_SHOWN_CHARACTERS = 50_000;

/** The last file of many games, to be browsed again without reading it again. */
let lastFound: Found | null = null;

export function open(site: Site, sources?: Sources) {
  openDialog(
    libraryWords(site.t).open.title,
    <Opener {...site} given={sources} />,
    site.t,
    "narrow",
  );
}

function Opener({ boards, t, given }: Site & { given?: Sources }) {
  const words = libraryWords(t).open;
  const fits = (source: unknown) =>
    typeof source === "string" && source.length <= MOST_SHOWN_CHARACTERS;
  const [text, setText] = useState(String(given?.find(fits) ?? ""));
  const [sources, setSources] = useState(given);
  const [outcome, setOutcome] = useState<Found | Error | null>(given ? null : lastFound);
  const [backups, setBackups] = useState<Backup[]>([]);
  const closed = useRef(false);
  useLayoutEffect(
    () => () => {
      closed.current = true;
    },
    [],
  );

  async function study(read: GameRecord | Promise<GameRecord>, warnings: Warning[]) {
    const record = withoutBackupTag(await read);
    if (closed.current) return;
    closeDialog();
    const notice = warnings.map((warning) => recordWords(t).warning({ warning })).join(" ");
    await boards.openRecord(record, undefined, notice);
  }
  const studyFrom = (list: GameList, index: number) =>
    study(list.record(index), list.warningsOn(list.summary(index)));
  async function read(all: Sources, signal: AbortSignal) {
    const [first] = all;
    const link = typeof first === "string" && (await linkIn(first, signal));
    signal.throwIfAborted();
    if (link) {
      // A link may open a dialog of its own.
      closeDialog();
      return void boards.openLink(link);
    }
    const blobs = all.map((source) => (typeof source === "string" ? new Blob([source]) : source));
    const kinds = await Promise.all(blobs.map(isBackup));
    const others = blobs.filter((_, index) => !kinds[index]);
    signal.throwIfAborted();
    const files = blobs.filter((_, index) => kinds[index]);
    setBackups(files);
    if (others.length === 0 && files.length > 0) return;
    const found = await findGames(others, lastFound, signal);
    const { list } = found;
    if (all.length === 1 && list.problemCount === 0 && (await holdsBackup(list)))
      return setBackups([list]);
    // Files of several games are archives, and name files serve those.
    const areFiles = found.files.every((file) => file instanceof File);
    if (areFiles && (list.length > 1 || list.nameFiles.length > 0)) keep(found);
    const isAlone = list.length === 1 && list.problemCount === 0 && others.length === all.length;
    if (isAlone && list.missingNames.length === 0) return studyFrom(list, 0);
    if (list.length > 0) lastFound = found;
    setOutcome(found);
  }
  useLayoutEffect(() => {
    if (!sources) return;
    const cancel = new AbortController();
    setOutcome(null);
    read(sources, cancel.signal).catch((error) => cancel.signal.aborted || setOutcome(error));
    return () => cancel.abort();
  }, [sources]);

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (fits(pasted)) return;
    event.preventDefault();
    setSources([pasted]);
  }
  const onlyBackups = backups.length === sources?.length;
  const archives = theArchives();
  const found = outcome instanceof Error ? null : outcome;
  // Name files alone are no problem if the explorer has games for them, as it may turn out to.
  const areWanted = found && areNames(found) && (!found.kept?.isDone || archives.has("wthor"));
  return (
    <div class="stack">
      <textarea
        autofocus={!outcome}
        aria-label={words.text}
        placeholder="f5 d6 c3 d3 c4 …"
        spellcheck={false}
        autocapitalize="off"
        rows={found?.list.length || backups.length ? 1 : 5}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onPaste={onPaste}
      />
      <div class="buttons">
        <button
          type="button"
          class="action"
          disabled={!text.trim()}
          onClick={() => setSources([text])}
        >
          {t.site.open}
        </button>
        <FileButton label={words.choose} onChoose={setSources} />
        <span role="status">{sources && !outcome && !onlyBackups && words.reading}</span>
      </div>
      {backups.length > 0 && <Restoring boards={boards} t={t} backups={backups} />}
      {outcome instanceof Error && (
        <p class="problems" role="alert">
          {recordWords(t).fault(outcome)}
        </p>
      )}
      {found && !areWanted && (
        <Problems
          list={found.list}
          t={t}
          onOpen={(record, problem) =>
            study(record, found.list.warningsOn(problem)).catch(setOutcome)
          }
        />
      )}
      {found && <Warnings list={found.list} t={t} />}
      {found?.list.length && found.list.missingNames.length ? (
        <p class="missing-names" role="note">
          {recordWords(t).missingNames(found.list.missingNames)}
        </p>
      ) : null}
      {found && (found.kept || found.list.length > 1) && (
        <Keeping boards={boards} t={t} found={found} />
      )}
      {found?.list.length ? (
        <GameListView
          found={found}
          t={t}
          onOpen={(index) => studyFrom(found.list, index).catch(setOutcome)}
        />
      ) : (
        backups.length === 0 && <p class="small">{words.formats}</p>
      )}
    </div>
  );
}
