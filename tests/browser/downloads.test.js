// What a player sees when a download fails, and that trying again works.
import { expect, test } from "vitest";
import { boardOn, embed, openBoard, visit } from "./support/chromium.js";
import { cutOff } from "./support/damage.js";
import { serveHost, serveSite, strictPolicy } from "./support/hosts.js";

test("a stalled engine ends in a notice in the player's language, and no more thinking", async () => {
  let requests = 0;
  const intercept = ({ url }) => /single-.*\.wasm$/.test(url) && ++requests === 1;
  const board = await openBoard('lang="ja"', { intercept });
  await board.page.clock.install();
  await board.click("f5");
  await expect.poll(() => requests).toBe(1);
  expect(await board.status()).toContain("考えています");
  await board.page.clock.fastForward(15_000);
  const message = "エンジンをダウンロードできませんでした（通信が途絶えました）。";
  expect(await board.part("notice").locator("p").innerText()).toBe(message);
  expect(await board.status()).not.toContain("考えています");
  await board.part("notice").getByRole("button").click();
  await expect.poll(board.transcript).toMatch(/^f5..$/);
});

test("rules that were cut off and cached for ever are mended by a reload", async () => {
  let cutting = true;
  const intercept = ({ url }, response) =>
    cutting && /rules-.*\.wasm$/.test(url) && cutOff(url, response);
  const board = boardOn(await embed("<outflank-game></outflank-game>", { intercept }));
  expect(await board.part("error").innerText()).toContain("(the file is damaged)");
  cutting = false;
  await board.page.reload();
  await board.turnOf("black");
});

// Chromium remembers an import of a damaged file, and Firefox any import that failed.
test("lazy code that stalls, is missing or is cut off loads at the next try", async () => {
  const answers = [() => true, (_, response) => response.writeHead(404).end(), cutOff];
  let [answer, requests] = [undefined, 0];
  // A chunk that the puzzle's own chunk imports.
  const intercept = ({ url }, response) =>
    /appraiser-.*\.js$/.test(url) && ++requests && answer?.(url, response);
  const site = await serveSite({ intercept });
  const markup = `<script type="module" src="${site.url}outflank.js"></script><outflank-game>`;
  const board = boardOn(await visit(await serveHost(markup, { headers: strictPolicy(site.url) })));
  await board.turnOf("black");
  await board.page.clock.install();
  for (answer of answers) {
    const before = requests;
    await board.set("mode", "puzzle");
    await expect.poll(() => requests).toBeGreaterThan(before);
    if (answer === answers[0]) await board.page.clock.fastForward(15_000);
    await expect(board.run((game) => game.ready)).rejects.toThrow("could not be downloaded");
    await board.set("mode", "play");
  }
  answer = undefined;
  await board.set("mode", "puzzle");
  await board.run((game) => game.ready);
});
