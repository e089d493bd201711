import { h } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { OutflankGame } from "../../element";
import { download } from "../../library/download";
import type { Game } from "../../model/game";
import type { Line } from "../../model/line";
import { choicesIn, DEFAULTS } from "../../model/settings";
import { nodeAt } from "../../model/tree";
import { type GameRecord, writeGame } from "../../records";
import { fragmentOf, MAX_LINK_LENGTH } from "../../records/link";
import { type Strings, stringsFor } from "../../strings";
import { recordWords } from "../../strings/record-words";
import { openDialog } from "../../ui/dialogs/dialog";
import { Copyable } from "../../ui/dialogs/parts";
import { snippet } from "../../ui/dialogs/snippets";
import { dialogWords } from "../../ui/dialogs/words";
import { boardOf } from "../board";
import { embeddingOf, hasNotes, settingKeys } from "../embedding";
import type { Site } from "../props";
import { type Choices, EmbedFields } from "./embed-fields";

const FILE_NAME = "game.pgn";

/** The engine may move behind the dialog, which goes on showing the game as it was opened. */
export function open(site: Site) {
  const { t } = site;
  const { game, shownPlace: place } = site.boards.shown.session;
  const form = <EmbedForm game={game} place={place} first={firstChoices(site)} t={t} />;
  openDialog(dialogWords(t).embed.title, form, t);
}

function firstChoices({ boards, t }: Site): Choices {
  const { game, shownPlace: place, settings } = boards.shown.session;
  return {
    ...DEFAULTS,
    ...choicesIn(boards.play.session.settings),
    // The site shows the playouts by default, and an embed does not.
    showSearch: DEFAULTS.showSearch,
    rotate: settings.rotate,
    mode: (boards.isStudying || place.over) && place.length > 0 ? "view" : "play",
    method: "script",
    start: "current",
    home: "code",
    answer: hasNotes(nodeAt(game, place.path) ?? game) ? "author" : "engine",
    lang: t === stringsFor("") ? "" : t.lang,
  };
}

interface FormProps {
  game: Game;
  place: Line;
  first: Choices;
  t: Strings;
}

function EmbedForm({ game, place, first, t }: FormProps) {
  const words = dialogWords(t);
  const [choices, setChoices] = useState(first);
  // A choice in the form starts the preview again. One made in the preview must not.
  const [edits, setEdits] = useState(0);
  const embedding = useMemo(() => embeddingOf(game, place, choices, t), [choices]);
  const record = useMemo(
    () => (typeof embedding === "string" ? undefined : embedding.record),
    [choices.mode, choices.start, choices.answer],
  );
  const isFile = !!record && choices.home === "file";
  const { text, problem } = useRecordText(record, choices.method === "iframe" && !isFile, t);

  function onChoose(changes: Partial<Choices>) {
    setChoices({ ...choices, ...changes });
    setEdits(edits + 1);
  }
  function onPreviewChange({ currentTarget }: Event) {
    const { settings } = boardOf(currentTarget as OutflankGame).session;
    const changed = settingKeys(settings).filter((key) => settings[key] !== choices[key]);
    if (changed.length === 0) return;
    setChoices({ ...choices, ...Object.fromEntries(changed.map((key) => [key, settings[key]])) });
  }

  const obstacle = typeof embedding === "string" ? words.embed.obstacles[embedding] : problem;
  const attributes = typeof embedding !== "string" && text !== undefined && embedding.attributes;
  const site = new URL(".", location.href);
  const code =
    attributes &&
    (isFile
      ? snippet(choices.method, site, { src: FILE_NAME, ...attributes })
      : snippet(choices.method, site, attributes, text));
  return (
    <div class="embed-form">
      <div class="fields">
        <EmbedFields {...{ game, place, choices, onChoose, t }} hasRecord={!!record} />
        {obstacle && (
          <p class="code" role="alert">
            {obstacle}
          </p>
        )}
        {code && (
          <Copyable key={code} label={words.embed.snippet} text={code} rows={8} t={t}>
            {isFile && (
              <button type="button" class="plain" onClick={() => download(FILE_NAME, `${text}\n`)}>
                {words.download}
              </button>
            )}
          </Copyable>
        )}
        {code && isFile && (
          <p class="code small">
            {words.embed.putFile[choices.method === "iframe" ? "frame" : "page"](FILE_NAME)}
          </p>
        )}
      </div>
      <section class="preview" aria-label={words.embed.preview}>
        {attributes &&
          h(
            "outflank-game",
            { key: edits, ...attributes, "onoutflank-change": onPreviewChange },
            text && <script type="text/plain">{text}</script>,
          )}
      </section>
    </div>
  );
}

/** A record as the code or the file holds it. There is no text until it is written, or if it cannot be. */
function useRecordText(record: GameRecord | undefined, isAddress: boolean, t: Strings) {
  type Written = { text?: string; problem?: string };
  const [pgn, setPgn] = useState<Written & { record?: GameRecord }>({});
  useLayoutEffect(() => {
    if (!record || isAddress) return;
    writeGame(record, "pgn").then(
      ({ text }) => setPgn({ record, text }),
      (error) => setPgn({ record, problem: recordWords(t).fault(error) }),
    );
  }, [record, isAddress]);
  return useMemo((): Written => {
    if (!record) return { text: "" };
    if (!isAddress) return pgn.record === record ? pgn : {};
    const text = fragmentOf(record);
    return text.length > MAX_LINK_LENGTH ? { problem: dialogWords(t).embed.tooLong } : { text };
  }, [record, isAddress, pgn]);
}
