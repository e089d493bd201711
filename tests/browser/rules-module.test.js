// rules.js on a host. tests/unit/node.test.js has its answers and its errors.
import { expect, test } from "vitest";
import { serveHost, serveSite, strictPolicy } from "./support/hosts.js";
import { visit } from "./support/pages.js";

test("rules.js gives the element's state, with no element and no worker", async () => {
  const { url } = await serveSite();
  const page = await visit(await serveHost("", { headers: strictPolicy(url) }));
  const state = await page.evaluate(`import("${url}rules.js").then(async ({ createRules }) =>
    (await createRules()).state("f5d6"))`);
  expect(page.workers()).toEqual([]);
  expect(await page.evaluate(() => customElements.get("outflank-game"))).toBeUndefined();

  const shown = await page.evaluate(`import("${url}outflank.js").then(async () => {
    const game = document.body.appendChild(document.createElement("outflank-game"));
    game.setAttribute("position", "f5d6");
    await game.ready;
    return game.state;
  })`);
  expect(state).toEqual(shown);
  expect(state.transcript).toBe("f5d6");
});
