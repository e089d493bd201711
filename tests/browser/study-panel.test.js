// A review as a tournament player uses it: the panel, entering a game, and learning from it.
import { expect, test } from "vitest";
import { randomFrom } from "../unit/support/boards.js";
import { randomGame } from "../unit/support/reasons.js";
import { fromMove } from "../unit/support/reviews.js";
import { addBoard } from "./support/board.js";
import { DRAW, drawAfter } from "./support/games.js";
import { visit } from "./support/pages.js";
import { expectAccessible, libraryOf, listed, openSite, siteOn } from "./support/site.js";

const box = (board, name) => board.element.getByRole("textbox", { name, exact: true });
const graph = (board) => board.element.getByRole("slider", { name: "Graph of the game" });
const tally = (board) => board.element.locator(".tally").innerText();

/** The boxes that are drawn whole, within the window and within whatever scrolls around them. */
const countInSight = (locator) =>
  locator.evaluateAll(
    (all) =>
      all.filter((one) => {
        const { left, top, right, bottom } = one.getBoundingClientRect();
        const isOwn = (y) =>
          one.contains(one.getRootNode().elementFromPoint((left + right) / 2, y));
        return isOwn(top + 2) && isOwn(bottom - 2);
      }).length,
  );

test("at 1280 by 650 a reviewed game shows 30 moves, and no pane hides anything", async () => {
  const viewport = { width: 1280, height: 650 };
  const site = await openSite(`#position=${DRAW}&ply=50&event=Club+night`, { viewport });
  await site.button("Review game").click();
  await graph(site).waitFor();
  await site.element.locator(".best-line").waitFor();
  const controls = site.element.locator(".toolbar button, .graph, .best-line, .move-box, .depth");
  for (const pane of ["Explorer", "Notes", "Report"]) {
    await site.button(pane).click();
    await site.page.getByRole("region", { name: pane, exact: true }).waitFor();
    expect(await countInSight(site.element.locator(".move"))).toBeGreaterThanOrEqual(30);
    expect(await countInSight(controls)).toBe(await controls.count());
  }
  const rest = site.element.locator(".pane :is(tbody th, button)");
  expect(await countInSight(rest)).toBe(await rest.count());
  expect(await site.element.locator(".move .lost").count()).toBe(60);
  await expectAccessible(site.page);
});

test("the move that was played is marked, and pointing at another shows its line", async () => {
  const board = await addBoard(`mode="study" show-search position="${DRAW}" ply="50"`);
  const played = board.element.getByRole("gridcell", { name: /exact, played$/ });
  expect(await played.getAttribute("aria-label")).toMatch(
    new RegExp(`^${DRAW.slice(100, 102)}`, "i"),
  );
  const { legal } = await board.state();
  await board.element.getByText("Solved to the end").waitFor();
  for (const square of legal) {
    await board.click(square, "hover");
    await expect.poll(board.status).toMatch(new RegExp(`^${square}: .* exact\\s+${square}`));
  }
});

test("moves play as they are typed, and a wrong one is replaced without losing the rest", async () => {
  const site = await openSite("#position=f5");
  await site.more("New study");
  await expect.poll(site.transcript).toBe("");
  const moves = box(site, "Type moves");
  await moves.pressSequentially("1. F5 d6 2.c3d3c4f4f6a1");
  expect([await site.transcript(), await moves.inputValue()]).toEqual(["f5d6c3d3c4f4f6", "a1"]);
  await site.element.getByRole("alert").getByText("a1 is not a legal move.").waitFor();
  for (let presses = 0; presses < 3; presses++) await moves.press("Backspace");
  await moves.pressSequentially("f6f3");
  await box(site, "Black").fill("Ann");
  await box(site, "Result").fill("33 – 31");

  await site.element.getByRole("button", { name: "7 f6" }).click();
  await site.more("Replace this move");
  await moves.pressSequentially("e3");
  await site.element.getByText("Replaced f6").waitFor();
  await site.reload();
  expect((await listed(site)).slice(5)).toEqual(["6 f4", "7 e3", "8 f3"]);
  await site.choose("Share");
  const link = await site.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/position=f5d6c3d3c4f4e3f3.*black=Ann.*result=33-31/);
});

test("a pasted game with one wrong square opens whole, with its notes", async () => {
  const site = await openSite();
  await site.bring("paste", `[Black "Ann"] ${drawAfter(20)} {Hm} a1${DRAW.slice(42)} *`);
  await site.inDialog(`Open with ${DRAW.slice(40, 42).toLowerCase()} for a1 at move 21`).click();
  await expect.poll(site.transcript).toBe(DRAW.toLowerCase());
  expect(await site.part("game").innerText()).toMatch(/Ann.*Hm/s);
});

test("with no archive the explorer has the book, and named openings are added to drill", async () => {
  const site = await openSite("#position=f5");
  await site.button("Explorer").click();
  const book = site.page.getByRole("table", { name: "Opening book" });
  await book.getByRole("row", { name: /^f6 Diagonal Opening −\d/ }).click();
  expect(await site.transcript()).toBe("f5f6");

  await site.press("Openings");
  await site.dialog.getByRole("searchbox").fill("tiger");
  for (const name of [/^Tiger/, /^Leader's Tiger/]) {
    await site.dialog.getByRole("checkbox", { name }).check();
  }
  await expectAccessible(site.page);
  await site.inDialog("Add 2 to this study").click();
  expect(await site.transcript()).toBe("f5d6c3d3c4f4e6");
  await site.more("Drill");
  await site.button("Black: 4 moves").waitFor();
});

test("a review goes into a link if asked, and its mistakes wait in My games until they are found", async () => {
  const game = fromMove(randomGame(randomFrom(2)), 47);
  const site = await openSite(`#position=${game.position.replaceAll(" ", "+")}&black=Ann`);
  await site.button("Review game").click();
  await graph(site).waitFor();
  await site.choose("Share");
  const link = () => site.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await link()).not.toContain("loss");
  await site.dialog.getByRole("checkbox").check();
  const friend = siteOn(await visit(await link()));
  expect([await tally(friend), await listed(friend)]).toEqual([
    await tally(site),
    await listed(site),
  ]);
  await site.bring("paste", await link());
  await site.dialog.waitFor({ state: "detached" });

  async function waiting() {
    await site.choose("My games");
    await site.dialog.getByText(/discs lost a game, in 1 reviewed game/).click();
    return site.dialog.getByRole("button", { name: /^Retry \d+ mistake/ });
  }
  const first = site.element.locator(".move.black[data-grade]").first();
  await first.click();
  const [, better] = (await site.element.locator(".advice").innerText()).match(/\b[a-h]\d\b/g);
  const retry = await waiting();
  const [count] = (await retry.innerText()).match(/\d+/);
  await expectAccessible(site.page);
  await retry.click();
  await site.element.getByText(`Mistake 1 of ${count}.`).waitFor();
  await site.click(better);
  await site.element.locator('.outcome[data-right="true"]').waitFor();
  await site.button("Next mistake").click();
  await site.element.getByText(`Mistake 2 of ${count}.`).waitFor();
  await site.page.goBack();
  await graph(site).waitFor();
  await site.reload();
  expect(await (await waiting()).innerText()).toContain(`Retry ${count - 1} `);
  expect(await libraryOf(site.page)).toHaveLength(1);
});
