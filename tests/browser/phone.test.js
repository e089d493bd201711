// The first ten minutes, on a small screen and by keyboard.
import { expect, test } from "vitest";
import { addBoard } from "./support/board.js";
import { BLACK_PASSES, WIPEOUT } from "./support/games.js";
import { openSite } from "./support/site.js";
import { scriptEngine, win } from "./support/wipeout.js";

const phone = (width, height = 640) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

test("the first screen names the game and the difficulty; a win offers a harder one, and is remembered", async () => {
  const site = await openSite("", { ...phone(390), init: scriptEngine });
  expect(await site.page.getByRole("heading").innerText()).toContain("Reversi");
  expect(await site.part("controls").innerText()).toMatch(/Difficulty 4: Casual\s10 playouts/);
  const slider = () => site.part("playouts").getAttribute("aria-valuetext");
  await win(site);
  await site.page.evaluate("window.isEngineSilent = true");
  await site.button("Harder: play again at difficulty 5").dblclick();
  expect(await site.transcript()).toBe("");
  expect(await slider()).toMatch(/^20 playouts, Casual, Rated \d+, Best win: 4$/);
  await expect.poll(site.status).toContain("Black is thinking");

  await site.set("human", "black");
  await site.page.evaluate("window.isEngineSilent = false");
  await site.set("playouts", "5");
  await win(site);
  await site.button("New game").click();
  await site.button("Forecast").click();
  await site.playAll("e6");
  await site.button("Resign").click();
  await site.button("Resign as Black").click();
  await site.button("Easier: play again at difficulty 2").click();
  await site.reload();
  expect(await slider()).toMatch(/^2 playouts, Beginner, Rated \d+, Best win: 4$/);
});

test.for(["en", "ja"])(
  "on phones in %s the result, its note and both names are whole",
  async (locale) => {
    const site = await openSite("", { ...phone(320), locale });
    await site.set("position", WIPEOUT.slice(0, -2));
    await site.playAll(WIPEOUT.slice(-2));
    for (const size of [phone(320), phone(360), ...(locale === "en" ? [phone(568, 320)] : [])]) {
      await site.page.setViewportSize(size.viewport);
      const box = (selector) => site.element.locator(selector).boundingBox();
      const [words, note, status] = await Promise.all([".words", ".footnote", ".status"].map(box));
      expect(note.height).toBeGreaterThan(0);
      expect(words.height).toBeLessThanOrEqual(status.height);
      const isWhole = (name) =>
        name.offsetHeight > 0 && name.offsetHeight < 20 && name.scrollWidth <= name.clientWidth;
      for (const name of await site.element.locator(".name").all()) {
        expect(await name.evaluate(isWhole)).toBe(true);
      }
      for (const button of await site.page
        .locator("#menu > button, [slot], .status button")
        .all()) {
        expect((await button.boundingBox()).height).toBeGreaterThanOrEqual(44);
      }
    }
  },
);

test("the second tap of a double one on Move now asks for no hint", async () => {
  const board = await addBoard('human="white" playouts="10000000"');
  const status = await board.button("Move now").evaluate(async (button) => {
    // Both taps are made at one time, however long the engine then takes to move.
    const [first, second] = [0, 1].map(() => new MouseEvent("click", { bubbles: true, detail: 1 }));
    const root = button.getRootNode();
    button.dispatchEvent(first);
    await new Promise((resolve) => root.host.addEventListener("outflank-move", resolve));
    await new Promise(requestAnimationFrame);
    button.dispatchEvent(second);
    await new Promise(requestAnimationFrame);
    return [button.textContent, root.querySelector(".headline").textContent];
  });
  expect(status).toEqual(["Hint", "Your move."]);
  await expect.poll(() => board.button("Hint").click().then(board.status)).toMatch(/hint/i);
});

test("Play again hands the keyboard to the board, and Tab out of the menu closes it", async () => {
  const site = await openSite();
  await site.set("position", WIPEOUT);
  await site.button("Play again").press("Enter");
  expect(await site.run((game) => game.shadowRoot.activeElement.role)).toBe("gridcell");

  const menu = site.page.getByRole("button", { name: "Menu" });
  for (const [from, key] of [
    [menu, "Shift+Tab"],
    [site.page.getByRole("button", { name: "Share" }), "Tab"],
  ]) {
    await menu.press("Enter");
    await site.page.keyboard.press("Tab");
    expect(await menu.getAttribute("aria-expanded")).toBe("true");
    await from.press(key);
    await expect.poll(() => menu.getAttribute("aria-expanded")).toBe("false");
  }
});

test("with the search shown, the player is still told of their pass", async () => {
  const board = await addBoard(`position="${BLACK_PASSES}" playouts="2000" show-search`);
  await board.turnOf("black");
  expect(await board.status()).toContain("You had no move, so White played again.");
});

test("the browser's bars take the chosen theme's colour", async () => {
  const site = await openSite("", { colorScheme: "light" });
  const colours = () =>
    site.page
      .locator("[name=theme-color]")
      .evaluateAll((tags) => tags.map(({ content }) => content));
  await site.press("Switch between light and dark");
  await site.reload();
  expect(await colours()).toEqual(["#191b1a", "#191b1a"]);
  await site.press("Switch between light and dark");
  expect(await colours()).toEqual(["#f6f5f1", "#191b1a"]);
});
