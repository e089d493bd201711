// Discs are drawn around the origin, in units of one square.

import type { Side } from "./scene";

const RADIUS = 0.41;
const THICKNESS = 0.09;

type Context = CanvasRenderingContext2D;

export function circle(context: Context, radius: number, x = 0, y = 0) {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** A disc at rest. Light and shade go over its colour, so that any theme's discs have depth. */
export function paintDisc(context: Context, colour: string) {
  paintShadow(context, 0);
  paintFace(context, colour);
}

const sprites: Partial<Record<Side, HTMLCanvasElement>> = {};

/**
 * A picture of a disc at rest, whose gradients would otherwise be most of a frame's work. It is
 * painted anew for each frame, since a browser that is short of memory may wipe a canvas.
 */
export function spriteOf(side: Side, colour: string, unit: number): HTMLCanvasElement {
  sprites[side] ??= document.createElement("canvas");
  const sprite = sprites[side];
  sprite.width = sprite.height = Math.ceil(unit);
  const context = sprite.getContext("2d");
  context?.setTransform(unit, 0, 0, unit, sprite.width / 2, sprite.width / 2);
  if (context) paintDisc(context, colour);
  return sprite;
}

/** A disc that is `progress` (0 to 1) of the way through turning from one colour to the other. */
export function paintTurningDisc(context: Context, from: string, to: string, progress: number) {
  const angle = progress * Math.PI;
  const lift = Math.sin(angle);
  const width = Math.max(Math.abs(Math.cos(angle)), 0.02);
  const [front, back] = progress < 0.5 ? [from, to] : [to, from];
  const edge = (progress < 0.5 ? 0.5 : -0.5) * THICKNESS * lift;
  const layer = (x: number, paint: () => void) => {
    context.save();
    context.translate(x, -0.05 * lift);
    context.scale(width, 1 + 0.08 * lift);
    paint();
    context.restore();
  };
  layer(0, () => paintShadow(context, lift));
  layer(-edge, () => paintFace(context, back));
  for (const [colour, x] of [
    [back, -edge],
    [front, edge],
  ] as const) {
    context.fillStyle = colour;
    context.fillRect(0, -RADIUS - 0.05 * lift, x, 2 * RADIUS);
  }
  layer(edge, () => paintFace(context, front));
}

function paintShadow(context: Context, lift: number) {
  const drop = 0.035 + 0.1 * lift;
  const shadow = context.createRadialGradient(0, drop, RADIUS - 0.07, 0, drop, RADIUS + 0.05);
  shadow.addColorStop(0, "rgba(0, 0, 0, 0.42)");
  shadow.addColorStop(1, "rgba(0, 0, 0, 0)");
  context.fillStyle = shadow;
  circle(context, RADIUS + 0.05, 0, drop);
  context.fill();
}

function paintFace(context: Context, colour: string) {
  const light = context.createLinearGradient(-0.15, -RADIUS, 0.15, RADIUS);
  light.addColorStop(0, "rgba(255, 255, 255, 0.17)");
  light.addColorStop(0.5, "rgba(128, 128, 128, 0.03)");
  light.addColorStop(1, "rgba(0, 0, 0, 0.13)");
  const bevel = context.createLinearGradient(0, -RADIUS, 0, RADIUS);
  bevel.addColorStop(0, "rgba(255, 255, 255, 0.2)");
  bevel.addColorStop(1, "rgba(0, 0, 0, 0.16)");
  circle(context, RADIUS);
  for (const fill of [colour, light]) {
    context.fillStyle = fill;
    context.fill();
  }
  context.lineWidth = 0.024;
  context.strokeStyle = bevel;
  circle(context, RADIUS - 0.012);
  context.stroke();
}
