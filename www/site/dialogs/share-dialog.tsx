import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { plainScene } from "../../board/scene";
import { withReviewMarks, withReviewTags } from "../../features/study/recorded-review";
import { reviewsOf } from "../../features/study/report";
import { download } from "../../library/download";
import { losesPlayers } from "../../model/export";
import { type Game, gameAlong } from "../../model/game";
import { Line } from "../../model/line";
import { addLine, promote } from "../../model/tree";
import { type Format, writeGame } from "../../records";
import { fragmentOf, MAX_LINK_LENGTH } from "../../records/link";
import { recordWords } from "../../strings/record-words";
import { openDialog } from "../../ui/dialogs/dialog";
import { Copyable, Diagram, Field } from "../../ui/dialogs/parts";
import { dialogWords } from "../../ui/dialogs/words";
import { withBoardOptions } from "../../ui/scene";
import { sharedRecord } from "../export";
import type { Site } from "../props";
import { savePicture } from "./picture";

const EXTENSIONS = { transcript: "txt", board: "txt", pgn: "pgn", sgf: "sgf", ggf: "ggf" };
const FORMATS = Object.keys(EXTENSIONS) as Format[];

export function open(site: Site) {
  openDialog(dialogWords(site.t).share.title, <Share {...site} />, site.t);
}

function Share({ boards, t }: Site) {
  const words = dialogWords(t);
  // The engine may move behind the dialog, which goes on showing the game as it was opened.
  const [{ game, place, scene }] = useState(() => {
    const { session } = boards.shown;
    const { game, shownPlace: place } = session;
    const discs = { ...plainScene(place.current.board), lastMove: place.current.move };
    return { game, place, scene: withBoardOptions(discs, session) };
  });
  const [hasReview, setHasReview] = useState(false);
  const linked = hasReview ? withReviewTags(withReviewMarks(game)) : game;
  const fragment = fragmentOf(sharedRecord(linked, t), place.path);
  const link = new URL(location.pathname + fragment, location.href).href;
  const picture = useRef<HTMLDivElement>(null);

  const [format, setFormat] = useState<Format>("transcript");
  const [written, setWritten] = useState<{ format: Format; text?: string; note?: string }>();
  const shared = useMemo(() => gameFor(format, game, place), [format]);
  useLayoutEffect(() => {
    writeGame(sharedRecord(shared, t, format), format).then(
      ({ text, omitted }) =>
        setWritten({ format, text, note: omitted.length ? recordWords(t).omitted(omitted) : "" }),
      (error) => setWritten({ format, note: recordWords(t).fault(error) }),
    );
  }, [format]);
  const { text, note } = written?.format === format ? written : {};

  return (
    <div class="share">
      <div class="stack">
        <div class="field">
          <span aria-hidden="true">{words.share.link}</span>
          <Copyable label={words.share.link} text={link} rows={1} t={t} />
          {fragment.length > MAX_LINK_LENGTH && <p role="alert">{recordWords(t).linkTooLong}</p>}
        </div>
        {reviewsOf(game).length > 0 && (
          <label class="tick">
            <input type="checkbox" checked={hasReview} onChange={() => setHasReview(!hasReview)} />
            {recordWords(t).reviewInLink}
          </label>
        )}
        <Field<Format>
          label={words.share.format}
          values={FORMATS}
          names={words.share.formats}
          value={format}
          onChoose={setFormat}
        />
        {text !== undefined && (
          <Copyable key={format} label={words.share.record} text={text} rows={4} t={t}>
            <button
              type="button"
              class="plain"
              onClick={() => download(`outflank.${EXTENSIONS[format]}`, `${text}\n`)}
            >
              {words.download}
            </button>
          </Copyable>
        )}
        <p class="small" role="status">
          {note}
        </p>
        {[game, shared].some(losesPlayers) && (
          <p class="small" role="note">
            {recordWords(t).notAsPlayed}
          </p>
        )}
      </div>
      <div ref={picture} class="stack">
        <Diagram scene={scene} label={t.board} />
        <button
          type="button"
          class="plain"
          onClick={() => savePicture(scene, place, t, picture.current?.querySelector(".swatches"))}
        >
          {words.share.picture}
        </button>
      </div>
    </div>
  );
}

/** A format that holds one line or one position gets the one on the board. */
function gameFor(format: Format, game: Game, place: Line): Game {
  if (format === "board") return gameAlong(Line.read(place.position));
  if (format === "pgn" || format === "sgf") return withReviewTags(withReviewMarks(game));
  const line = promote(addLine(game, place.squares), place.squares);
  return format === "ggf" ? withReviewTags(line, true) : line;
}
