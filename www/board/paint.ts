import { opponentOf, SIDES } from "../model/line";
import { circle, paintDisc, paintTurningDisc, spriteOf } from "./disc";
import type { Turn } from "./ripple";
import type { Candidate, Mark, Pointer, Scene, Tint } from "./scene";
import { columnOf, discAt, indexOf, nameOf, rotated, rowOf } from "./scene";

export const PALETTE = ["felt", "lines", "coordinates", "black", "white", "mark"] as const;
export type Palette = Record<(typeof PALETTE)[number], string>;

/** One picture of the board. */
export interface Frame {
  scene: Scene;
  turns: ReadonlyMap<number, Turn>;
  now: number;
  hover: string | null;
  palette: Palette;
  font: string;
}

type Context = CanvasRenderingContext2D;

/** Fills a square canvas with the 64 squares and all that is on them. */
export function paint(context: Context, frame: Frame) {
  const { scene, palette, hover } = frame;
  const at = (index: number, draw: () => void) =>
    inSquare(context, rotated(index, scene.rotate), draw);
  const on = (square: string | null, draw: () => void) => square && at(indexOf(square), draw);

  paintFelt(context, frame);
  for (const tint of scene.tints ?? []) on(tint.square, () => paintTint(context, frame, tint));
  paintRestingDiscs(context, frame);
  for (const turn of frame.turns.values()) at(turn.index, () => paintTurn(context, frame, turn));
  for (const [ply, square] of scene.numbered?.entries() ?? []) {
    on(square, () => paintNumber(context, frame, indexOf(square), ply + 1));
  }
  const captioned = scene.candidates.filter(({ caption }) => caption).map(({ square }) => square);
  const dotted = scene.playable.filter((square) => !captioned.includes(square));
  for (const square of scene.marks?.length || scene.isDotless ? [] : dotted) {
    on(square, () => dot(context, palette.black, 0.125, 0.46));
  }
  if (scene.mover && hover && scene.playable.includes(hover)) {
    const colour = palette[scene.mover];
    on(hover, () => dot(context, colour, 0.41, 0.4));
    for (const index of scene.flips?.(hover) ?? []) at(index, () => dot(context, colour, 0.2, 0.7));
  }
  for (const candidate of scene.candidates) {
    on(candidate.square, () => paintCandidate(context, frame, candidate));
  }
  on(scene.lastMove, () => {
    const badge = scene.badge ?? `${scene.numbered?.length || ""}`;
    dot(context, palette.mark, badge ? 0.24 : 0.075, 1);
    context.fillStyle = "#000";
    write(context, badge, frame.font, 0.3, 0, 0.02);
  });
  for (const pointer of scene.pointers ?? []) {
    on(pointer.square, () => paintPointer(context, frame, pointer));
  }
  for (const mark of scene.marks ?? []) on(mark.square, () => paintMark(context, frame, mark));
  on(scene.hint, () => ring(context, palette.mark));
}

/** Draws with the origin at a square's centre and one square as the unit. */
function inSquare(context: Context, index: number, draw: () => void) {
  const unit = context.canvas.width / 8;
  context.save();
  context.setTransform(
    unit,
    0,
    0,
    unit,
    (columnOf(index) + 0.5) * unit,
    (rowOf(index) + 0.5) * unit,
  );
  draw();
  context.restore();
}

function paintFelt(context: Context, frame: Frame) {
  const size = context.canvas.width;
  const unit = size / 8;
  context.clearRect(0, 0, size, size);
  context.fillStyle = frame.palette.felt;
  context.fillRect(0, 0, size, size);

  // Lines lie on whole device pixels, to be crisp. One path keeps their crossings from darkening.
  const weight = Math.max(1, Math.round(unit / 64));
  const line = (count: number) => Math.round(count * unit - weight / 2);
  context.beginPath();
  for (let count = 1; count < 8; count++) {
    context.rect(line(count), 0, weight, size);
    context.rect(0, line(count), size, weight);
  }
  const stars = [line(2) + weight / 2, line(6) + weight / 2];
  for (const [x, y] of stars.flatMap((x) => stars.map((y) => [x, y] as const))) {
    context.moveTo(x, y);
    context.arc(x, y, unit * 0.042, 0, 2 * Math.PI);
  }
  context.fillStyle = frame.palette.lines;
  context.fill();

  const height = Math.max(0.155, (8 * devicePixelRatio) / unit);
  const corner = 0.465 - height / 2;
  const { rotate = 0 } = frame.scene;
  // Which character of a square's name changes down the left edge, and which along the bottom.
  const [down, along] = rotate % 180 ? [0, 1] : [1, 0];
  const label = (seen: number, part: number, x: number, y: number) =>
    inSquare(context, seen, () => {
      context.fillStyle = frame.palette.coordinates;
      write(context, nameOf(rotated(seen, -rotate)).charAt(part), frame.font, height, x, y);
    });
  for (let count = 0; count < 8; count++) {
    label(count * 8, down, -corner - 0.02, -corner + 0.01);
    label(56 + count, along, corner + 0.02, corner - 0.02);
  }
}

/** It lies under any disc, and shows around it. */
function paintTint(context: Context, { palette }: Frame, { side, strength }: Tint) {
  // Any darker, and a legal move's dot would be lost.
  context.globalAlpha = (side === "black" ? 0.62 : 0.8) * strength;
  context.fillStyle = palette[side];
  context.fillRect(-0.49, -0.49, 0.98, 0.98);
}

/** A disc hides its number while it turns. */
function paintNumber(context: Context, frame: Frame, index: number, number: number) {
  const side = discAt(frame.scene.cells, index);
  if (!side || frame.turns.has(index)) return;
  context.fillStyle = frame.palette[side === "black" ? "white" : "black"];
  write(context, `${number}`, frame.font, 0.34, 0, 0.02);
}

function paintRestingDiscs(context: Context, { scene, turns, palette }: Frame) {
  const unit = context.canvas.width / 8;
  for (const side of SIDES) {
    const sprite = spriteOf(side, palette[side], unit);
    // On whole pixels, or it would blur.
    const edge = (line: number) => Math.round((line + 0.5) * unit - sprite.width / 2);
    for (let index = 0; index < 64; index++) {
      if (discAt(scene.cells, index) !== side || turns.has(index)) continue;
      const seen = rotated(index, scene.rotate);
      context.drawImage(sprite, edge(columnOf(seen)), edge(rowOf(seen)));
    }
  }
}

function paintTurn(context: Context, { scene, now, palette }: Frame, turn: Turn) {
  const side = discAt(scene.cells, turn.index) ?? turn.from;
  if (!side) return;
  const elapsed = Math.max(0, (now - turn.start) / (turn.end - turn.start));
  const progress = (1 - Math.cos(elapsed * Math.PI)) / 2;
  if (turn.from && turn.to) {
    return paintTurningDisc(context, palette[turn.from], palette[turn.to], progress);
  }
  const presence = turn.to ? progress : 1 - progress;
  context.globalAlpha = presence;
  context.scale(1.15 - 0.15 * presence, 1.15 - 0.15 * presence);
  paintDisc(context, palette[side]);
}

/** A candidate's playouts gather as a pool of colour whose area is their number, or as a bar. */
function paintCandidate(context: Context, { palette, font }: Frame, candidate: Candidate) {
  const { share, caption, heading, rating } = candidate;
  if (!caption) {
    if (share) dot(context, palette.mark, 0.05 + 0.25 * Math.sqrt(share), 0.75);
    return rating && paintRating(context, font, rating.text, rating.score);
  }
  context.fillStyle = "rgba(0, 0, 0, 0.32)";
  context.beginPath();
  context.roundRect(-0.42, -0.42, 0.84, 0.84, 0.08);
  context.fill();
  context.clip();
  context.fillStyle = palette.mark;
  context.fillRect(-0.42, 0.33, 0.84 * share, 0.09);
  context.fillStyle = context.strokeStyle = "#fff";
  context.lineWidth = 0.06;
  if (heading) context.stroke();
  write(context, caption[0], font, 0.27, 0, 0);
  context.globalAlpha = 0.85;
  write(context, heading ?? "", font, 0.17, 0, -0.25);
  write(context, caption[1], font, 0.17, 0, 0.22);
}

/** From orange for a loss, through white, to blue for a win. It leaves a legal move's dot in sight. */
function paintRating(context: Context, font: string, text: string, score: number) {
  const unit = context.canvas.width / 8;
  const height = Math.max(0.22, (11 * devicePixelRatio) / unit);
  const width = height * (0.7 + 0.58 * text.length);
  const lead = Math.min(1, 4 * Math.abs(score - 0.5));
  context.beginPath();
  context.roundRect(-width / 2, 0.47 - height, width, height, height / 2);
  context.fillStyle = `hsl(${score < 0.5 ? 18 : 200} 100% ${97 - 25 * lead}%)`;
  context.fill();
  context.lineWidth = 0.012;
  context.stroke();
  context.fillStyle = "#000";
  write(context, text, font, 0.8 * height, 0, 0.48 - height / 2);
}

function paintMark(context: Context, { palette, font }: Frame, mark: Mark) {
  const { shape, side = "black", text = "" } = mark;
  if (shape === "shade" || shape === "outline") {
    context.fillStyle = "rgba(224, 69, 58, 0.55)";
    if (shape === "shade") context.fillRect(-0.44, -0.44, 0.88, 0.88);
    context.setLineDash([0.12, 0.1]);
    context.strokeStyle = "#fff";
    context.lineWidth = 0.03;
    return context.strokeRect(-0.44, -0.44, 0.88, 0.88);
  }
  if (shape === "dot") {
    // Both sides may have a move on one square.
    context.translate(side === "black" ? -0.17 : 0.17, 0);
    return dot(context, palette[side], 0.14, 1);
  }
  dot(context, palette[side], 0.31, 0.85);
  context.fillStyle = palette[opponentOf(side)];
  if (shape === "disc") return write(context, text, font, 0.34, 0, 0.02);
  context.strokeStyle = "#f0483c";
  context.lineWidth = 0.1;
  context.lineCap = "round";
  context.stroke(new Path2D("M-.16-.16.16.16M.16-.16-.16.16"));
}

/** Edged in black, so that it shows on the felt and on either disc. */
function paintPointer(context: Context, { palette, font }: Frame, pointer: Pointer) {
  const { text, colour = palette.mark } = pointer;
  if (text) {
    dot(context, "#000", 0.315, 0.6);
    dot(context, colour, 0.29, 1);
    context.fillStyle = "#000";
    // A character outside Latin-1 is about two letters wide.
    const width = text.replace(/[^ -ÿ]/gu, "..").length;
    return write(context, text, font, Math.min(0.38, 0.72 / width), 0, 0.02);
  }
  circle(context, 0.36);
  for (const [style, width] of [
    ["rgba(0, 0, 0, 0.6)", 0.13],
    [colour, 0.08],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width;
    context.stroke();
  }
}

function dot(context: Context, colour: string, radius: number, opacity: number) {
  context.globalAlpha = opacity;
  context.fillStyle = colour;
  circle(context, radius);
  context.fill();
  context.globalAlpha = 1;
}

function ring(context: Context, colour: string) {
  context.strokeStyle = colour;
  context.lineWidth = 0.05;
  context.beginPath();
  context.roundRect(-0.465, -0.465, 0.93, 0.93, 0.1);
  context.stroke();
}

/** Text is set in device pixels, since browsers round a font that is a fraction of a pixel high. */
function write(context: Context, text: string, font: string, height: number, x: number, y: number) {
  const unit = context.canvas.width / 8;
  context.save();
  context.scale(1 / unit, 1 / unit);
  context.font = `600 ${height * unit}px ${font}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, x * unit, y * unit);
  context.restore();
}
