import { expect, test } from "vitest";
import { addBoard } from "./support/board.js";
import { expectAccessible, openSite } from "./support/site.js";

/** Whether the canvas is light at a point, given in squares from its top left. */
const isLight = (board, x, y) =>
  board.canvas.evaluate(
    (canvas, point) => {
      const [x, y] = point.map((along) => (along * canvas.width) / 8);
      return canvas.getContext("2d").getImageData(x, y, 1, 1).data[0] > 180;
    },
    [x, y],
  );

// `click` names the place that a square has on a board that is not turned.
test("a turned board is drawn, clicked and walked as it is seen, and turns by quarters", async () => {
  const board = await addBoard('human="both"');
  const focused = () => board.run((game) => game.shadowRoot.activeElement.ariaLabel.slice(0, 2));
  // Where f5 is, the first square, the one to the right of f5, and where White's disc on d4 is.
  for (const [degrees, place, first, right, [x, y]] of [
    [0, "f5", "a1", "g5", [3.5, 3.5]],
    [90, "d6", "a8", "f4", [4.5, 3.5]],
    [180, "c4", "h8", "e5", [4.5, 4.5]],
    [270, "e3", "h1", "f6", [3.5, 4.5]],
  ]) {
    await board.set("rotate", degrees);
    await board.click(place);
    expect(await board.transcript()).toBe("f5");
    expect(await board.element.locator("td").first().getAttribute("aria-label")).toContain(first);
    await board.page.keyboard.press("ArrowRight");
    expect(await focused()).toBe(right);
    await board.page.keyboard.type("d4");
    expect(await focused()).toBe("d4");
    await expect
      .poll(async () => [await isLight(board, x, y), await isLight(board, 8 - x, 8 - y)])
      .toEqual([true, false]);
    await board.run((game) => game.undo());
  }
  await board.set("rotate", 45);
  expect(await board.part("error").innerText()).toContain("rotate must be 0, 90, 180, or 270");
});

test("pointing at a move marks the disc that it would turn, unless that is switched off", async () => {
  const board = await addBoard('human="both"');
  await board.click("f5", "hover");
  await expect.poll(() => isLight(board, 4.5, 4.5)).toBe(false);
  expect(await isLight(board, 3.5, 3.5)).toBe(true);
  await board.set("show-flips", "false");
  await expect.poll(() => isLight(board, 4.5, 4.5)).toBe(true);
});

/** Notes what is written on canvases, and counts the sounds that are started. */
function watchOutput() {
  window.written = new Set();
  window.sounds = 0;
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.written.add(text);
    fillText.call(this, text, ...rest);
  };
  OscillatorNode.prototype.start = function (when) {
    window.sounds++;
    AudioScheduledSourceNode.prototype.start.call(this, when);
  };
}

const wasWritten = ({ page }, text) => page.evaluate((text) => window.written.has(text), text);

test("the site keeps the board's options, for its studies too; sound is off until chosen", async () => {
  const site = await openSite("", { init: watchOutput });
  await site.set("human", "both");
  await site.click("f5");
  await site.playAll("d6c3d3c4f4f6f3e6e7");
  expect([await site.page.evaluate("sounds"), await wasWritten(site, "9")]).toEqual([0, false]);
  await site.button("Options").click();
  await expectAccessible(site.page);
  await site.button("Turn the board").click();
  for (const name of ["Move numbers", "Preview flips", "Sound"]) {
    await site.element.getByRole("checkbox", { name }).click();
  }
  await site.page.keyboard.press("Escape");
  await site.playAll("d7");
  expect(await site.page.evaluate("sounds")).toBe(2);

  await site.reload();
  await expect.poll(() => wasWritten(site, "9")).toBe(true);
  await site.press("Study");
  await site.button("Previous").waitFor();
  const names = ["rotate", "show-numbers", "show-flips", "sound"];
  const values = await Promise.all(names.map((name) => site.element.getAttribute(name)));
  expect(values).toEqual(["90", "", "false", ""]);
});

test("a tall phone lists the moves under the opening's name, and each can be gone back to", async () => {
  const site = await openSite("", { viewport: { width: 390, height: 844 } });
  await site.set("human", "both");
  await site.playAll("f5d6c3d3c4");
  await expect.poll(() => site.part("moves").innerText()).toContain("Tiger");
  await site.button("2 d6, White").click();
  await site.page.keyboard.press("ArrowRight");
  expect(await site.record()).toEqual({ position: "f5d6c3d3c4", ply: 3 });
  await expectAccessible(site.page);
});

test("the picture says who is to move", async () => {
  const site = await openSite("#position=f5", { init: watchOutput });
  await site.choose("Share");
  await site.download("Save as PNG");
  expect(await wasWritten(site, "White to move.")).toBe(true);
});
