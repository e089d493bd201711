import { styleOf } from "../../board/canvas";
import { paintDisc } from "../../board/disc";
import { paint } from "../../board/paint";
import type { Scene } from "../../board/scene";
import { download } from "../../library/download";
import type { Line } from "../../model/line";
import type { Strings } from "../../strings";

const BOARD_PIXELS = 960;
const CAPTION_PIXELS = 96;

function captionOf({ current: { toMove, score }, winner }: Line, t: Strings): string {
  if (toMove) return t.toMove(toMove);
  return t.sentence(winner ? t.wins(winner, Math.max(...score), Math.min(...score)) : t.draw);
}

/** Saves the board as a PNG, over a line that says who is to move, or has won. */
export function savePicture(scene: Scene, line: Line, t: Strings, swatches?: Element | null) {
  const canvas = document.createElement("canvas");
  canvas.width = BOARD_PIXELS;
  canvas.height = BOARD_PIXELS + CAPTION_PIXELS;
  const context = canvas.getContext("2d");
  if (!context || !swatches) return;
  const { palette, font } = styleOf(swatches);
  paint(context, { scene, turns: new Map(), now: 0, hover: null, palette, font });

  const middle = BOARD_PIXELS + CAPTION_PIXELS / 2;
  const side = line.current.toMove ?? line.winner;
  context.fillStyle = "#d9d8d2";
  context.fillRect(0, BOARD_PIXELS, BOARD_PIXELS, CAPTION_PIXELS);
  context.fillStyle = "#222725";
  context.font = `600 40px ${font}`;
  context.textBaseline = "middle";
  context.fillText(captionOf(line, t), side ? 112 : 32, middle + 2);
  context.setTransform(72, 0, 0, 72, 60, middle);
  if (side) paintDisc(context, palette[side]);
  canvas.toBlob((png) => png && download("outflank.png", png));
}
