import { useState } from "preact/hooks";
import { readSave, shelfPrefix } from "../../element/saved-game";
import { strengthOf } from "../../model/settings";
import { Icon } from "../../play/view/icon";
import { writeGame } from "../../records";
import { plainRecord } from "../../records/record";
import type { Strings } from "../../strings";
import type { Site } from "../features";
import { attempt } from "../store";
import { closeDialog, openDialog } from "./dialog";
import { download } from "./parts";
import { GameRow, Rows } from "./rows";
import { dialogWords } from "./words";

export function open(site: Site) {
  openDialog(site.t.site.myGames, <Shelf {...site} />, site.t, "narrow");
}

/** The games kept under a storage key, the newest first, and how many more cannot be read. */
function readShelf(key: string) {
  const stored = Object.entries<string>(attempt(() => ({ ...localStorage })) ?? {});
  const entries = stored.filter(([name]) => name.startsWith(shelfPrefix(key)));
  const games = entries.flatMap(([name, text]) => {
    const save = attempt(() => readSave(JSON.parse(text)));
    return save ? [{ ...save, name, text, game: save.game.at(save.game.length) }] : [];
  });
  return {
    games: games.sort((a, b) => b.time - a.time),
    unreadable: entries.length - games.length,
  };
}

type Kept = ReturnType<typeof readShelf>["games"][number];

function detailsOf({ game, settings, time }: Kept, t: Strings) {
  const engine = `${t.engine} (${t.strengths[strengthOf(settings)]})`;
  const nameOf = (side: "black" | "white") =>
    settings.human === "both" ? t.sides[side] : settings.human === side ? t.you : engine;
  const day = new Date(time);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join(".");
  return { position: game.line, black: nameOf("black"), white: nameOf("white"), date };
}

function Shelf({ boards, t }: Site) {
  const words = dialogWords(t);
  const [{ games, unreadable }] = useState(() =>
    readShelf(`${boards.play.getAttribute("storage-key")}`),
  );
  // A deleted game keeps its row until the dialog closes, so that a slip can be undone.
  const [deleted, setDeleted] = useState<Kept[]>([]);
  const [failure, setFailure] = useState("");
  const left = games.filter((kept) => !deleted.includes(kept));

  function toggle(kept: Kept) {
    const restoring = deleted.includes(kept);
    if (restoring) localStorage.setItem(kept.name, kept.text);
    else localStorage.removeItem(kept.name);
    setDeleted(restoring ? deleted.filter((other) => other !== kept) : [...deleted, kept]);
  }
  function reopen(kept: Kept) {
    const { human } = kept.settings;
    closeDialog();
    if (kept.game.over) boards.openStudy(detailsOf(kept, t), { human });
    else boards.playFrom(kept.game.line, human);
  }
  function exportAll() {
    const write = ({ position, black, white, date }: ReturnType<typeof detailsOf>) =>
      writeGame(
        plainRecord(position, Object.entries({ Date: date, Black: black, White: white })),
        "pgn",
      );
    Promise.all(left.map((kept) => write(detailsOf(kept, t)))).then(
      (all) => download("outflank-games.pgn", all.map(({ text }) => `${text}\n`).join("\n")),
      (error: Error) => setFailure(error.message),
    );
  }
  function row(index: number) {
    const kept = games[index];
    if (!kept) return null;
    const { game, time } = kept;
    const { black, white } = detailsOf(kept, t);
    const gone = deleted.includes(kept);
    const when = new Date(time).toLocaleString(t.lang, { dateStyle: "medium", timeStyle: "short" });
    const result = game.over ? game.current.score.join("–") : words.shelf.unfinished;
    return (
      <>
        {gone ? (
          <p class="game-row">{words.shelf.deleted}</p>
        ) : (
          <GameRow
            title={words.versus(black, white)}
            facts={[when, words.moves(game.length)]}
            result={result}
            onOpen={() => reopen(kept)}
          />
        )}
        <button
          key="toggle"
          type="button"
          class="quiet"
          aria-label={gone ? t.undo : words.shelf.delete}
          onClick={() => toggle(kept)}
        >
          {gone ? t.undo : <Icon path="M5 7h14M10 4h4M7 7l1 13h8l1-13" />}
        </button>
      </>
    );
  }
  return (
    <div class="stack">
      {games.length === 0 ? (
        <p>{words.shelf.none}</p>
      ) : (
        <>
          <Rows label={t.site.myGames} count={games.length} row={row} />
          <div class="buttons">
            <button type="button" class="plain" disabled={left.length === 0} onClick={exportAll}>
              {words.shelf.exportAll}
            </button>
            <span role="status">{failure}</span>
          </div>
        </>
      )}
      {unreadable > 0 && <p class="small">{words.shelf.unreadable(unreadable)}</p>}
    </div>
  );
}
