// A board that nobody can see leaves the processor alone.
import { expect, test } from "vitest";
import { boardOn, embed, letEngineWork } from "./support/board.js";
import { drawAfter } from "./support/games.js";
import { onEachTask } from "./support/pages.js";

const FOLD = '<p style="height: 300vh"></p>';

/** Lists the position of each task but those of `letEngineWork`. */
const init = `window.tasks = []; ${onEachTask(({ options }) => {
  if (options.playouts !== 2000) tasks.push(options.position);
})}`;

const allReady = (page) =>
  page.evaluate(() =>
    Promise.all([...document.querySelectorAll("outflank-game")].map(({ ready }) => ready)),
  );

test("below the fold nothing is searched but the answer to a person's move", async () => {
  const boards = [
    'position="f5d6"',
    'mode="study" position="f5f6" show-search',
    'mode="study" position="f5f4e3" review',
    `mode="puzzle" position="${drawAfter(50)}"`,
    'human="none"',
    'position="f5d6c3d3" show-forecast',
  ].map((attributes) => `<outflank-game ${attributes}></outflank-game>`);
  const page = await embed(FOLD + boards.join(FOLD), { init });
  await allReady(page);
  await letEngineWork(page);
  expect(await page.evaluate("tasks")).toEqual([]);

  await boardOn(page).run((game) => game.play("c3"));
  await expect.poll(boardOn(page).transcript).toMatch(/^f5d6c3..$/);
  expect(await page.evaluate("tasks")).toHaveLength(1);
  const study = page.locator("outflank-game").nth(1);
  await study.scrollIntoViewIfNeeded();
  await study.locator(".best-line").waitFor();
});

test("a watched game waits under `hidden` and in a hidden tab, and goes on when it is seen", async () => {
  const page = await embed('<outflank-game human="none"></outflank-game>');
  const board = boardOn(page);
  const hideTab = (_, isHidden) => {
    Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  async function hideBoard(game, isHidden) {
    game.hidden = isHidden;
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(game));
  }
  await allReady(page);
  for (const hide of [hideBoard, hideTab]) {
    await board.run(hide, true);
    const before = await board.transcript();
    // A board on which a person plays has its answer either way.
    await page.evaluate(async () => {
      const other = Object.assign(document.createElement("outflank-game"), { hidden: true });
      await document.body.appendChild(other).ready;
      for (let moves = 0; moves < 3; moves++) {
        other.play(other.state.legal[0]);
        await new Promise((resolve) => other.addEventListener("outflank-move", resolve));
      }
    });
    expect(await board.transcript()).toBe(before);
    await board.run(hide, false);
    await expect.poll(board.transcript).not.toBe(before);
  }
});
