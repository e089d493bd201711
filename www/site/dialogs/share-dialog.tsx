import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { lookOf } from "../../board/canvas";
import { paint } from "../../board/paint";
import { plainScene, type Scene } from "../../board/scene";
import { Line } from "../../model/line";
import { type Format, writeGame } from "../../records";
import { plainRecord } from "../../records/record";
import { fragmentOf } from "../address";
import type { Site } from "../features";
import { openDialog } from "./dialog";
import { Copyable, Diagram, download, Field } from "./parts";
import { dialogWords } from "./words";

const EXTENSIONS = { transcript: "txt", board: "txt", pgn: "pgn", sgf: "sgf", ggf: "ggf" };
const FORMATS = Object.keys(EXTENSIONS) as Format[];
const PICTURE_PIXELS = 960;

export function open(site: Site) {
  openDialog(dialogWords(site.t).share.title, <Share {...site} />, site.t);
}

function Share({ boards, t }: Site) {
  const words = dialogWords(t);
  // The engine may move behind the dialog, which goes on showing the game as it was opened.
  const [shared] = useState(boards.game);
  const game = Line.read(shared.position).at(shared.ply);
  const scene = { ...plainScene(game.current.board), lastMove: game.current.move };
  const link = new URL(location.pathname + fragmentOf(shared), location.href).href;
  const picture = useRef<HTMLDivElement>(null);

  const [format, setFormat] = useState<Format>("transcript");
  const [written, setWritten] = useState<{ format: Format; text?: string; failure?: string }>();
  useLayoutEffect(() => {
    const { event = "", date = "", black = "", white = "", result } = shared;
    const tags = Object.entries({ Event: event, Date: date, Black: black, White: white });
    writeGame(
      plainRecord(format === "board" ? game.position : game.line, tags, result),
      format,
    ).then(
      ({ text }) => setWritten({ format, text }),
      (error: Error) => setWritten({ format, failure: error.message }),
    );
  }, [format]);
  const { text, failure } = written?.format === format ? written : {};

  return (
    <div class="share">
      <div class="stack">
        <div class="field">
          <span aria-hidden="true">{words.share.link}</span>
          <Copyable label={words.share.link} text={link} rows={1} t={t} />
        </div>
        <Field<Format>
          label={words.share.format}
          values={FORMATS}
          names={words.share.formats}
          value={format}
          onChoose={setFormat}
        />
        {failure && <p role="alert">{failure}</p>}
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
      </div>
      <div ref={picture} class="stack">
        <Diagram scene={scene} label={t.board} />
        <button
          type="button"
          class="plain"
          onClick={() => savePicture(scene, picture.current?.querySelector(".swatches"))}
        >
          {words.share.picture}
        </button>
      </div>
    </div>
  );
}

function savePicture(scene: Scene, swatches: Element | null | undefined) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = PICTURE_PIXELS;
  const context = canvas.getContext("2d");
  if (!context || !swatches) return;
  paint(context, { scene, turns: new Map(), now: 0, hover: null, ...lookOf(swatches) });
  canvas.toBlob((png) => png && download("outflank.png", png));
}
