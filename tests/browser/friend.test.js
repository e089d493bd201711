import { expect, test } from "vitest";
import { BLACK_PASSES, WIPEOUT } from "./support/games.js";
import { expectAccessible, libraryOf, openSite, playedLines, siteOn } from "./support/site.js";

const fragment = (moves) => `#friend=abc-123&moves=${moves}&end`;

const addressOf = ({ page }) => new URL(".", page.url()).href;

async function inNewTab({ page }, link) {
  const tab = siteOn(await page.context().newPage());
  await tab.page.goto(link);
  await tab.ready();
  return tab;
}

async function send(site) {
  await site.page.bringToFront();
  await site.button("Copy link").click();
  await expect.poll(site.status).toContain("Link copied");
  return site.page.evaluate(() => navigator.clipboard.readText());
}

async function follow(site, link, transcript) {
  await site.page.goto(link);
  await expect.poll(site.transcript).toBe(transcript);
}

const notice = (site) => site.part("notice").innerText();

test("two friends play a game by its links, and see no analysis until it ends", async () => {
  const black = await openSite();
  await black.choose("Play a friend");
  await expect.poll(black.status).toContain("send your friend the link");
  await black.click("e6");
  await expectAccessible(black.page);
  const white = await openSite(new URL(await send(black)).hash);
  expect(await white.part("score").innerText()).toMatch(/4\s+Friend\s+1\s+You/);

  await white.press("Menu");
  const analysing = /^(Hint|Show search|Study|Review|Share|Set up|Embed)$/;
  expect(await white.page.getByRole("button", { name: analysing }).count()).toBe(0);
  await white.page.keyboard.press("Escape");

  for (let ply = 1; ply < WIPEOUT.length / 2; ply++) {
    const [mover, other] = ply % 2 ? [white, black] : [black, white];
    await mover.click(WIPEOUT.slice(2 * ply, 2 * ply + 2));
    await follow(other, await send(mover), WIPEOUT.slice(0, 2 * ply + 2));
  }
  expect(await black.status()).toContain("You win, 64–0");
  expect(await white.status()).toContain("Black wins, 64–0");
  expect([white.page.workers(), black.page.workers()]).toEqual([[], []]);
  await white.press("Review");
  await expect.poll(() => white.element.getAttribute("mode")).toBe("study");
  for (const { page } of [black, white]) {
    await expect.poll(() => playedLines(page)).toEqual([WIPEOUT]);
    expect(await libraryOf(page)).toHaveLength(1);
  }
});

test("an old link, one's own, a reload, Back and My games all show the game as it stands", async () => {
  const white = await openSite(fragment("f5"));
  const url = addressOf(white);
  await white.click("d6");
  await white.reload();
  expect(await white.status()).toContain("Now send your friend the link");
  const own = await inNewTab(white, await send(white));
  expect(await notice(own)).toContain("your own link");
  expect(await own.run((game) => game.play("c3"))).toBe(false);
  await own.page.close();

  await follow(white, url + fragment("f5d6c3"), "f5d6c3");
  await white.page.goBack();
  await white.page.goto(url + fragment("f5"));
  expect([await notice(white), await white.transcript()]).toEqual([
    expect.stringContaining("an old one"),
    "f5d6c3",
  ]);
  await white.press("Play");
  await white.choose("My games");
  await white.dialog.getByRole("button", { name: /Friend – You.*Your move/ }).click();
  await expect.poll(white.transcript).toBe("f5d6c3");
  expect(await white.element.getAttribute("mode")).toBe(null);
  expect(await playedLines(white.page)).toEqual(["f5d6c3"]);
});

test("whoever opens their own link on another device can take their own side", async () => {
  const black = await openSite(fragment("f5"));
  await black.playAll("f6");
  await black.button("Switch sides: Play Black").dblclick();
  await black.reload();
  expect(await black.part("score").innerText()).toMatch(/4\s+You\s+1\s+Friend/);
  expect(await black.status()).toContain("Waiting for your friend");
  await follow(black, addressOf(black) + fragment("f5d6"), "f5d6");
  await black.playAll("c3");
  await expect.poll(() => playedLines(black.page)).toEqual(["f5d6c3"]);
});

test("two tabs on one link keep up with each other", async () => {
  const first = await openSite(fragment("f5"));
  const url = addressOf(first);
  const second = await inNewTab(first, url + fragment("f5"));
  await second.playAll("d6");
  await expect.poll(first.transcript).toBe("f5d6");
  await first.button("Undo").click();
  await first.playAll("f6");
  await expect.poll(second.transcript).toBe("f5f6");
  expect(await playedLines(first.page)).toEqual(["f5f6"]);
});

test("a link with other moves changes nothing until the player follows it", async () => {
  const black = await openSite(fragment("f5d6"));
  const url = addressOf(black);
  await black.playAll("c3");
  for (const [choice, transcript] of [
    ["Keep my game", "f5d6c3"],
    ["Follow the link", "f5f6"],
  ]) {
    await black.page.goto(url + fragment("f5f6"));
    expect(await black.dialog.innerText()).toContain(
      "Move 2 is d6 in your game, but f6 in the link",
    );
    await expectAccessible(black.page);
    await black.inDialog(choice).click();
    await expect.poll(() => playedLines(black.page)).toEqual([transcript]);
    await expect.poll(() => black.page.url()).toBe(url + fragment(transcript));
  }
  expect(await black.status()).toContain("Your move.");
});

test("when the friend must pass, there is no link until the player has moved again", async () => {
  const white = await openSite(fragment(BLACK_PASSES.slice(0, -2)));
  await white.playAll(BLACK_PASSES.slice(-2));
  expect(await white.status()).toContain("Black has no move, so you play again.");
  expect(await white.button("Copy link").count()).toBe(0);
});

test("a link that is cut off says so, and starts no game", async () => {
  const site = await openSite(fragment("f5d6").slice(0, -6));
  expect(await notice(site)).toContain("cut off or damaged");
  expect([await site.transcript(), await libraryOf(site.page)]).toEqual(["", []]);
});
