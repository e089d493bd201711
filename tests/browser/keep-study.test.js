// A study on the site outlives whatever is done around it, and is shared truthfully.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { drawAfter, OPENING_BOARD } from "./support/games.js";
import { DIST, serveSite } from "./support/hosts.js";
import { visit } from "./support/pages.js";
import { expectAccessible, libraryOf, listed, openSite, siteOn } from "./support/site.js";

const move = (site, name) => site.element.getByRole("button", { name });
const box = (site, name) => site.element.getByRole("textbox", { name });
const graph = (site) => site.element.getByRole("slider", { name: "Graph of the game" });

async function study(position) {
  const site = await openSite(`#position=${position}`);
  await site.button("Previous").waitFor();
  return site;
}

async function shared(site, format) {
  await site.choose("Share");
  await site.dialog.getByLabel("Format").selectOption(format);
  const text = await site.dialog.getByRole("textbox", { name: "Game record" }).inputValue();
  await site.inDialog("Close").click();
  return text;
}

test("variations, notes and the review outlive a reload, the Lab and Play", async () => {
  const site = await study("f5d6c3");
  await move(site, "1 f5").click();
  await site.playAll("f6e6");
  await site.more("Make main line");
  await box(site, "Title").fill("Openings <b>");
  await box(site, "Comment").pressSequentially("Hm ok");
  await box(site, "Comment").press("ArrowLeft");
  for (let step = 0; step < 3; step++) await site.element.getByLabel("Mark").press("ArrowDown");
  await site.button("Review game").click();
  await graph(site).waitFor();
  await expectAccessible(site.page);
  const moves = await listed(site);
  expect(moves.map((name) => name.slice(0, 4))).toEqual(["1 f5", "2 f6", "2 d6", "3 c3", "3 e6"]);
  expect(moves.at(-1)).toMatch(/^3 e6!\? /);

  async function visitLab() {
    await site.page.getByRole("link", { name: "Lab" }).click();
    await site.page.waitForURL(/lab/);
    await site.page.goBack();
  }
  async function playAndStudy() {
    await site.press("Play");
    await site.reload();
    await site.press("Study");
  }
  for (const leaveAndReturn of [site.reload, visitLab, playAndStudy]) {
    await leaveAndReturn();
    await graph(site).waitFor();
    expect(await listed(site)).toEqual(moves);
    await site.button("Notes").click();
    expect(await box(site, "Title").inputValue()).toBe("Openings <b>");
    expect(await box(site, "Comment").inputValue()).toBe("Hm ok");
  }
  expect(await libraryOf(site.page)).toHaveLength(1);

  await site.choose("Share");
  const link = await site.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  const friend = siteOn(await visit(link));
  await expect.poll(() => box(friend, "Comment").inputValue()).toBe("Hm ok");
  expect(await listed(friend)).toHaveLength(moves.length);
});

test("the line on the board is reviewed, and a deleted variation stays deleted until undone", async () => {
  const site = await openSite();
  await site.press("Study");
  await site.button("Previous").waitFor();
  await site.playAll("f5d6c5");
  await site.button("Previous").click();
  await site.playAll("c4");
  for (let ply = 3; ply < 22; ply++) await site.playAll((await site.state()).legal[0]);
  const record = await site.record();
  await site.button("Review game").press("Enter");
  expect(await graph(site).getAttribute("max")).toBe("22");

  await (await site.item("Make main line")).press("Enter");
  await move(site, /^3 c5/).click();
  await (await site.item("Delete variation")).press("Enter");
  expect(await listed(site)).toHaveLength(22);
  await site.button("Undo").press("Enter");
  expect(await site.transcript()).toBe("f5d6c5");
  await site.more("Delete variation");
  await site.reload();
  await graph(site).waitFor();
  expect(await listed(site)).toHaveLength(22);
  expect((await site.record()).position).toBe(record.position);

  expect(await shared(site, "PGN")).not.toContain("(");
  await site.more("Undo deletion");
  expect([await site.transcript(), (await listed(site)).length]).toEqual(["f5d6c5", 23]);
  expect(await (await site.item("Undo deletion")).count()).toBe(0);
});

test("a slow reload, during which the address catches up, opens the study where it stood", async () => {
  const html = readFileSync(join(DIST, "index.html"));
  let held;
  const { url } = await serveSite({
    intercept: (request, response) => request.url === "/" && held?.(response),
  });
  const site = siteOn(await visit(`${url}#position=f5d6`));
  await box(site, "Comment").fill("Kept");
  await expect.poll(() => site.page.url()).toContain("ply=2");
  // The second move's address waits its turn, and the page is sent only once that has come.
  const caughtUp = site.page.waitForEvent("framenavigated", (frame) => /d3/.test(frame.url()));
  held = (response) =>
    caughtUp.then(() => response.setHeader("Content-Type", "text/html").end(html));
  const reloaded = site.page.waitForEvent("load");
  await site.run(async (game) => {
    for (const square of ["c3", "d3"]) await game.play(square);
    location.reload();
  });
  await reloaded;
  await site.ready();
  expect(await site.transcript()).toBe("f5d6c3d3");
  expect(await site.element.getByRole("navigation").innerText()).toContain("Kept");
  expect(await libraryOf(site.page)).toHaveLength(1);
});

test("real names and a recorded result go out with the real game alone", async () => {
  const site = await openSite();
  await site.bring("paste", '[Black "Ada"]\n[White "Grace"]\n[Result "0-64"]\n1. f5 d6 2. c3 d3');
  await move(site, "2 d6").click();
  await site.playAll("c5f4");
  await site.reload();
  await move(site, "4 f4").click();
  const real = await shared(site, "PGN");
  expect(real).toMatch(/\[Black "Ada"\].*\[Result "0-64"\].*c3[^a-h]*\([^a-h]*c5/is);
  expect(await shared(site, "GGF")).not.toMatch(/PB\[Ada/);

  await site.more("Make main line");
  const invented = await shared(site, "PGN");
  expect(invented).toContain('[Source "Ada – Grace"]');
  expect(invented).not.toMatch(/\[Black "Ada"|0-64/);
});

test("Share during a retry gives the game, and not the attempt", async () => {
  const { board } = await (await study(drawAfter(50))).state();
  const site = await study(`${board}+X+${drawAfter(60).slice(100)}`);
  const game = await shared(site, "Transcript");
  await site.button("Review game").press("Enter");
  await site.button("as Black").click();
  await site.playAll((await site.state()).legal.at(-1));
  await site.choose("Share");
  await expect.poll(() => site.dialog.getByLabel("Game record").inputValue()).toBe(game);
});

test("a link that is cut off, or asks for a move too far, opens as much as it holds", async () => {
  const site = await study("f5d6c3&ply=9");
  expect(await site.record()).toEqual({ position: "f5d6c3", ply: 3 });
  await site.page.evaluate(() => (location.hash = "#position=e6f4e"));
  expect(await site.part("notice").innerText()).toContain("cut off");
  expect(await site.transcript()).toBe("e6f4");
  await site.page.goBack();
  await expect.poll(site.transcript).toBe("f5d6c3");
});

test("Set up keeps its edits through Escape and a paste", async () => {
  const site = await openSite();
  await site.choose("Set up");
  await site.dialog.locator("canvas").click({ position: { x: 5, y: 5 } });
  await site.page.keyboard.press("Escape");
  await site.choose("Set up");
  await site.dialog.getByRole("gridcell", { name: "a1, black" }).waitFor();
  await site.bring("paste", "f5");
  await expect.poll(site.transcript).toBe("f5");
  await site.choose("Set up");
  await site.inDialog("Study").click();
  await expect.poll(site.state).toMatchObject({ board: `X${OPENING_BOARD.slice(1)}` });
});

test("Back closes a dialog and leaves the board, and the next Back goes on", async () => {
  const site = await openSite();
  await site.bring("paste", "f5d6");
  await site.more("Share");
  await site.dialog.waitFor();
  await site.page.evaluate(() => history.back());
  await site.dialog.waitFor({ state: "detached" });
  expect([await site.transcript(), site.page.url()]).toEqual([
    "f5d6",
    expect.stringContaining("f5d6"),
  ]);
  await site.page.goBack();
  await site.part("playouts").waitFor();
});
