// The playouts on show, the forecast, and a watched game between two budgets.
import { expect, test } from "vitest";
import { addBoard, openBoard } from "./support/board.js";
import { expectAccessible, openSite } from "./support/site.js";

const wallOf = (board) => board.part("search").getByRole("button");
const cells = (board, name) => board.element.getByRole("gridcell", { name }).count();
const boxesOf = (board) =>
  Promise.all([board.canvas, board.part("playouts")].map((part) => part.boundingBox()));

test("a small phone shows all ten playouts with nothing moving, and one tap hides them for good", async () => {
  const site = await openSite("", { viewport: { width: 320, height: 568 } });
  await site.part("search").getByText("A playout is a game").waitFor();
  const before = await boxesOf(site);
  const { move } = await site.exchange();
  await expect.poll(() => wallOf(site).count()).toBe(10);
  expect(await site.status()).toMatch(
    new RegExp(`White played 10 games to the end. It .* that began with ${move}.`),
  );
  expect(await site.part("controls").innerText()).not.toContain("a second");
  expect(await cells(site, new RegExp(`^${move}, white.*White won \\d+ of`))).toBe(1);
  expect(await boxesOf(site)).toEqual(before);
  expect(await site.page.evaluate("document.documentElement.scrollHeight")).toBe(568);
  await expectAccessible(site.page);

  await site.button("Show search").click();
  expect(await cells(site, /playout/)).toBe(0);
  await site.reload();
  expect(await site.part("search").count()).toBe(0);
});

test("a playout is replayed by keyboard or by a tap, and the game stays as it was", async () => {
  const board = await addBoard("show-search");
  await board.exchange();
  const transcript = await board.transcript();
  await wallOf(board).first().press("ArrowRight");
  await board.page.keyboard.press("Enter");
  const outcome = await wallOf(board).nth(1).getByRole("img").getAttribute("aria-label");
  expect(await board.status()).toContain(outcome);
  // With reduced motion it stands at its end.
  expect(await board.part("ply").getAttribute("aria-valuetext")).toMatch(/^Move (\d+) of \1,/);
  await board.part("ply").press("Home");
  expect(await board.part("controls").innerText()).toContain("Black 4, White 1");
  await expectAccessible(board.page);
  await board.page.keyboard.press("Escape");
  expect(await board.status()).toContain("Your move.");

  await wallOf(board).last().click();
  await board.click((await board.state()).legal[0]);
  expect(await board.status()).toContain("Your move.");
  expect(await board.transcript()).toBe(transcript);
});

test("a long search fills a wall, with a running count and a speed", async () => {
  const board = await addBoard('human="white" playouts="10000000" show-search');
  const text = () => board.part("search").innerText();
  await expect.poll(text).toMatch(/^[\d,]+ playouts\s+[\d.]+[KM]? a second · \d+ cores?$/);
  const count = async () => Number.parseInt((await text()).replaceAll(",", ""), 10);
  await expect.poll(count).toBeGreaterThan(await count());
  expect(await wallOf(board).count()).toBeGreaterThan(30);
  expect(await cells(board, /Black scored \d+% in [\d,]+ playouts/)).toBeGreaterThan(0);
});

test("an embedded game downloads the code when asked, and plays on if that fails", async () => {
  let asked = 0;
  let isDown = true;
  const intercept = ({ url }, response) =>
    /assets\/playouts-/.test(url) && ++asked && isDown && response.writeHead(503).end();
  const board = await openBoard("", { intercept });
  await board.exchange();
  expect(asked).toBe(0);
  await board.button("Forecast").click();
  expect(await board.part("notice").innerText()).toContain("could not be downloaded");
  await board.exchange();
  isDown = false;
  await board.button("Show search").click();
  await expect.poll(board.status).toContain("Forecast by 10,000 playouts: Black wins");
  expect(await cells(board, /forecast \d+%/)).toBe(64);
  expect(await board.element.getAttribute("show-forecast")).toBe("");
});

test("a study has the forecast, and neither a puzzle nor a game with a friend does", async () => {
  const board = await addBoard('mode="study" position="f5d6"');
  await board.element.getByRole("switch", { name: "Forecast" }).click();
  await board.element.getByText("Forecast by 10,000 playouts").waitFor();
  expect(await cells(board, /forecast/)).toBe(64);
  await board.set("mode", "puzzle");
  await board.button("Solution").waitFor();
  expect(await cells(board, /forecast/)).toBe(0);

  const site = await openSite();
  await site.button("Forecast").click();
  await site.choose("Play a friend");
  await site.playAll("f5");
  await site.set("show-forecast", "");
  expect([await site.button("Forecast").count(), await cells(site, /forecast/)]).toEqual([0, 0]);
});

test("Watch has an opponent and a budget for each side, which outlive a reload", async () => {
  const site = await openSite();
  await site.element.getByLabel("Players").selectOption("Watch");
  const slider = (side) => site.element.getByRole("slider", { name: `${side}: Playouts a move` });
  await slider("Black").press("ArrowLeft");
  await site.button("White: Guided").click();
  await site.element.getByText("Classic", { exact: true }).click();
  await slider("White").press("ArrowRight");
  await site.reload();
  for (const search of [
    { style: "guided", playouts: 5 },
    { style: "classic", playouts: 20 },
  ]) {
    await expect.poll(site.lastSearch).toMatchObject(search);
  }
  await expectAccessible(site.page);
});
