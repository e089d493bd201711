import { PALETTE, type Palette, paint } from "./paint";
import { prefersStillness, ripple, type Turn } from "./ripple";
import type { Scene } from "./scene";

/** The colours and the font that the style sheet gives a board's swatches. */
export function styleOf(swatches: Element) {
  const colours = [...swatches.children].map((swatch) => getComputedStyle(swatch).color);
  const palette = Object.fromEntries(PALETTE.map((name, at) => [name, colours[at]])) as Palette;
  return { palette, font: getComputedStyle(swatches).fontFamily };
}

/** Keeps a canvas showing a scene: at most one picture a frame, and none while nothing moves. */
export class BoardCanvas {
  readonly #canvas: HTMLCanvasElement;
  readonly #swatches: HTMLElement;
  readonly #resizes = new ResizeObserver(() => this.#draw());
  readonly #lifetime = new AbortController();
  readonly #turns = new Map<number, Turn>();
  #scene: Scene;
  #hover: string | null = null;
  #frameRequest = 0;

  /**
   * `swatches` has a child for each colour of the palette. The style sheet gives each a short
   * transition, which is how the canvas hears of any change of theme.
   */
  constructor(canvas: HTMLCanvasElement, swatches: HTMLElement, scene: Scene) {
    this.#canvas = canvas;
    this.#swatches = swatches;
    this.#scene = scene;
    this.#resizes.observe(canvas);
    swatches.addEventListener("transitionend", () => this.#redraw(), {
      signal: this.#lifetime.signal,
    });
    this.#watchPixelRatio();
  }

  show(scene: Scene) {
    const before = this.#scene.cells;
    const firstPosition = !/[XO]/.test(before);
    if (before !== scene.cells && !firstPosition && !prefersStillness()) {
      for (const turn of ripple(before, scene.cells, scene.lastMove, performance.now())) {
        this.#turns.set(turn.index, turn);
      }
    }
    this.#scene = scene;
    this.#redraw();
  }

  hover(square: string | null) {
    if (square === this.#hover) return;
    this.#hover = square;
    this.#redraw();
  }

  destroy() {
    cancelAnimationFrame(this.#frameRequest);
    this.#resizes.disconnect();
    this.#lifetime.abort();
    this.#canvas.width = 0;
  }

  #watchPixelRatio() {
    const onChange = () => {
      this.#redraw();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
      signal: this.#lifetime.signal,
    });
  }

  #redraw() {
    this.#frameRequest ||= requestAnimationFrame(() => {
      this.#frameRequest = 0;
      this.#draw();
    });
  }

  #draw() {
    const canvas = this.#canvas;
    const size = Math.round(canvas.clientWidth * devicePixelRatio);
    const context = canvas.getContext("2d");
    if (!size || !context) return;
    if (canvas.width !== size || canvas.height !== size) canvas.width = canvas.height = size;

    const now = performance.now();
    for (const { index, end } of this.#turns.values()) {
      if (end <= now) this.#turns.delete(index);
    }
    paint(context, {
      scene: this.#scene,
      turns: this.#turns,
      now,
      hover: this.#hover,
      ...styleOf(this.#swatches),
    });
    if (this.#turns.size > 0) this.#redraw();
  }
}
