// Double taps, Back, and other slips of the finger cost nothing.
import { expect, test } from "vitest";
import { addBoard } from "./support/board.js";
import { WIPEOUT } from "./support/games.js";
import { serveSite } from "./support/hosts.js";
import { visit } from "./support/pages.js";
import { failWrites, openSite, playedLines, siteOn } from "./support/site.js";

async function siteForTwo(options) {
  const site = await openSite("", options);
  await site.set("human", "both");
  return site;
}

test("Redo keeps its place at the end of a game", async () => {
  const board = await addBoard(`position="${WIPEOUT.slice(0, -2)}"`);
  await board.click("c5");
  await board.button("Undo").click();
  // The toolbar may shift at the end, so each tap aims at its third tool afresh.
  const tool = board.element.locator(".toolbar > .tool").nth(2);
  for (let taps = 0; taps < 2; taps++) await tool.click({ delay: 700, force: true });
  expect(await board.transcript()).toBe(WIPEOUT);
  expect(await tool.innerText()).toBe("Redo");
});

test("a double click on an explorer's row plays one move", async () => {
  const site = await openSite("#position=d3");
  await site.bring("drop", { "club.txt": "d3c5f6f5e6e3\nd3c5f6f5e6f7\n" });
  await site.inDialog("Explore").click();
  await site.page.getByRole("row", { name: /^c5/ }).dblclick({ delay: 100 });
  await site.page.getByRole("row", { name: /^f6/ }).waitFor();
  expect(await site.transcript()).toBe("d3c5");
});

test("what closes a menu or a dialog lets no second click through to the page", async () => {
  const site = await openSite("#position=f5d6", { viewport: { width: 390, height: 760 } });
  await site.page.evaluate(() => {
    window.repeats = 0;
    document.body.addEventListener("click", ({ detail }) => (window.repeats += detail - 1));
  });
  const twice = (button) => button.dblclick({ delay: 100 });
  await site.press("Menu");
  await twice(site.page.locator("header").getByRole("button", { name: "My games" }));
  await twice(site.dialog.getByRole("listitem").getByRole("button").first());
  await site.choose("How to play");
  await twice(site.inDialog("Close"));
  expect(await site.page.evaluate("repeats")).toBe(0);
});

test("a double click on Next puzzle skips none, and Back closes Share", async () => {
  const site = await openSite("puzzles.html");
  const first = site.page.url();
  await site.button("Share").click();
  await site.page.evaluate(() => history.back());
  await site.dialog.waitFor({ state: "detached" });
  expect(site.page.url()).toBe(first);
  await site.button("Next puzzle").dblclick({ delay: 100 });
  await expect.poll(() => site.page.url()).not.toBe(first);
  await site.page.goBack();
  expect(site.page.url()).toBe(first);
});

test("Back closes a dialog on the first page too, and after one it leaves at once", async () => {
  const site = siteOn(await visit((await serveSite()).url));
  await site.ready();
  await site.set("human", "both");
  await site.playAll("f5");
  await site.choose("How to play");
  await site.dialog.waitFor();
  await site.page.evaluate(() => history.back());
  await site.dialog.waitFor({ state: "detached" });
  expect(await site.transcript()).toBe("f5");
  await site.page.evaluate(() => history.back());
  await site.page.waitForURL("about:blank");
});

test("Review by keyboard keeps the keyboard on the board", async () => {
  const site = await siteForTwo();
  await site.playAll(WIPEOUT);
  await site.page.getByRole("button", { name: "Review" }).press("Enter");
  await site.button("Previous").waitFor();
  await expect.poll(() => site.run((game) => !!game.shadowRoot.activeElement)).toBe(true);
});

test("no message takes the place of the one that games are not kept", async () => {
  const site = await siteForTwo({ init: failWrites });
  await site.page.evaluate("isFull = true");
  await site.playAll("f5");
  await site.part("notice").waitFor();
  await site.page.evaluate(() => (location.hash = "#position=e6f4e"));
  await expect.poll(() => site.part("notice").innerText()).toContain("cut off");
  await site.button("OK").click();
  expect(await site.part("notice").innerText()).toMatch(/^[^.]*could not be kept/);
});

test("a game in which only the engine moved outlives a reload, but not New game", async () => {
  const site = await openSite();
  await site.set("human", "white");
  const { transcript } = await site.turnOf("white");
  await site.reload();
  expect(await site.transcript()).toBe(transcript);
  await site.button("New game").click();
  await site.turnOf("white");
  await site.set("human", "both");
  await site.button("New game").click();
  await site.playAll("f5d6");
  await expect.poll(() => playedLines(site.page)).toEqual(["f5d6"]);
});

test("the last game is offered after a friend's, and not once it is deleted", async () => {
  const site = await openSite("#friend=abc-123&moves=f5&end");
  await site.button("New game").click();
  await site.button("Back to last game").click();
  expect(await site.transcript()).toBe("f5");
  await site.button("New game").click();
  await site.button("Back to last game").waitFor();
  await site.choose("My games");
  await site.inDialog("Delete").click();
  await site.inDialog("Close").click();
  await site.button("Back to last game").waitFor({ state: "detached" });
});
