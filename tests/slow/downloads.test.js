// Browsers differ in what they remember of a failed download.
import { describe, expect, onTestFinished, test } from "vitest";
import { cutOff, KEPT } from "../browser/support/damage.js";
import { serveHost, serveSite, strictPolicy } from "../browser/support/hosts.js";
import { firefox, webkit } from "./drivers.js";

describe.each([
  ["Firefox", firefox],
  ["WebKit", webkit],
])("%s", (_, launch) => {
  test("lazy code that is missing or cut off loads at the next try", async () => {
    const browser = await launch();
    onTestFinished(() => browser.close());
    let answer;
    // A chunk that the puzzle's own chunk imports.
    const intercept = ({ url }, response) => /common-.*\.js$/.test(url) && answer?.(url, response);
    const site = await serveSite({ intercept });
    const markup = `<script type="module" src="${site.url}outflank.js"></script><outflank-game>`;
    await browser.open(await serveHost(markup, { headers: strictPolicy(site.url) }));
    const tryPuzzle = () =>
      browser.run(async () => {
        await customElements.whenDefined("outflank-game");
        const game = document.querySelector("outflank-game");
        game.setAttribute("mode", "play");
        game.setAttribute("mode", "puzzle");
        return game.ready.then(() => "ready", String);
      });

    answer = (_, response) => response.writeHead(404, KEPT).end();
    expect(await tryPuzzle()).toContain("could not be downloaded");
    answer = cutOff;
    expect(await tryPuzzle()).toContain("could not be downloaded");
    answer = undefined;
    expect(await tryPuzzle()).toBe("ready");
  });
});
