import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { findingsOf } from "../../analysis/findings";
import { plainScene } from "../../board/scene";
import { download } from "../../library/download";
import { losesPlayers } from "../../model/export";
import { type Game, gameAlong, lineOf } from "../../model/game";
import { Line } from "../../model/line";
import { dealtAlong } from "../../model/played";
import { addLine, edit, nodeAt, promote } from "../../model/tree";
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
  const fragment = fragmentOf(sharedRecord(game, t), place.path);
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
        {game.reviews.length > 0 && <p class="small">{recordWords(t).reviewNotInLink}</p>}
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
  const marked = withReviewMarks(game);
  if (format === "pgn" || format === "sgf") return marked;
  return promote(addLine(marked, place.squares), place.squares);
}

/** A move keeps a mark of its own. Where two reviews mark the same move, the later does. */
function withReviewMarks(game: Game): Game {
  let marked = game;
  for (const { line, appraisals } of game.reviews.toReversed()) {
    const { moments } = findingsOf(lineOf(game, line), appraisals, dealtAlong(game, line));
    for (const { ply, grade } of moments) {
      const path = line.slice(0, ply);
      const node = nodeAt(marked, path);
      if (!grade || !node || node.mark) continue;
      marked = edit(marked, path, (node) => ({ ...node, mark: grade === "blunder" ? "??" : "?" }));
    }
  }
  return marked;
}
