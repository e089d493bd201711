import { useLayoutEffect, useState } from "preact/hooks";
import { type GameList, readGames } from "../../records";
import { readFragment } from "../../records/link";
import { recordWords } from "../../strings/record-words";
import type { Site, Sources } from "../props";
import { closeDialog, openDialog } from "./dialog";
import { type Found, GameListView, Problems } from "./game-list";
import { dialogWords } from "./words";

/** A text box holding more than this would hold up the page. */
const MOST_SHOWN_CHARACTERS = 50_000;

/** The last file of many games, to be browsed again without reading it again. */
let lastFound: Found | null = null;

export function open(site: Site, sources?: Sources) {
  openDialog(
    dialogWords(site.t).open.title,
    <Opener {...site} given={sources} />,
    site.t,
    "narrow",
  );
}

function Opener({ boards, t, given }: Site & { given?: Sources }) {
  const words = dialogWords(t).open;
  const fits = (source: unknown) =>
    typeof source === "string" && source.length <= MOST_SHOWN_CHARACTERS;
  const [text, setText] = useState(String(given?.find(fits) ?? ""));
  const [sources, setSources] = useState(given);
  const [outcome, setOutcome] = useState<Found | Error | null>(given ? null : lastFound);

  async function study(list: GameList, index: number) {
    const record = await list.record(index);
    closeDialog();
    await boards.openRecord(record);
  }
  function onRead(list: GameList) {
    if (list.length === 1 && list.problemCount === 0) return study(list, 0);
    const found = { list, query: "" };
    if (list.length > 0) lastFound = found;
    setOutcome(found);
  }
  useLayoutEffect(() => {
    if (!sources) return;
    const cancel = new AbortController();
    const [first] = sources;
    const linked = typeof first === "string" && /^https?:\S+$/.test(first) && readFragment(first);
    setOutcome(null);
    if (linked) void boards.openLink(first).then(closeDialog);
    else
      readGames(sources, cancel.signal).then(
        onRead,
        (error) => cancel.signal.aborted || setOutcome(error),
      );
    return () => cancel.abort();
  }, [sources]);

  function onPaste(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (fits(pasted)) return;
    event.preventDefault();
    setSources([pasted]);
  }
  const found = outcome instanceof Error ? null : outcome;
  return (
    <div class="stack">
      <textarea
        autofocus={!outcome}
        aria-label={words.text}
        placeholder="f5 d6 c3 d3 c4 …"
        spellcheck={false}
        autocapitalize="off"
        rows={found?.list.length ? 1 : 5}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onPaste={onPaste}
      />
      <div class="buttons">
        <button
          type="button"
          class="action"
          disabled={!text.trim()}
          onClick={() => setSources([text.trim()])}
        >
          {t.site.open}
        </button>
        <label class="plain">
          {words.choose}
          <input
            class="unseen"
            type="file"
            multiple
            onChange={({ currentTarget }) => {
              setSources([...(currentTarget.files ?? [])]);
              currentTarget.value = "";
            }}
          />
        </label>
        <span role="status">{sources && !outcome && words.reading}</span>
      </div>
      {outcome instanceof Error && (
        <p class="problems" role="alert">
          {recordWords(t).fault(outcome)}
        </p>
      )}
      {found && <Problems list={found.list} t={t} />}
      {found?.list.length ? (
        <GameListView found={found} t={t} onOpen={(index) => study(found.list, index)} />
      ) : (
        <p class="small">{words.formats}</p>
      )}
    </div>
  );
}
