// Games coming into the site, and going out of it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BLACK_PASSES_LATE, OPENING_BOARD } from "./support/games.js";
import { expectLegal } from "./support/referee.js";
import { expectAccessible, listed, openSite } from "./support/site.js";

const CORPUS = process.env.OUTFLANK_CORPUS;

const pgn = (black, moves) => `[Black "${black}"]\n[White "W"]\n${moves}\n\n`;
const rows = (site) => site.dialog.getByRole("listitem");
const exported = (site) => site.dialog.getByRole("textbox", { name: "Game record" }).inputValue();

test("a failed or mistaken import costs neither the game nor the study", async () => {
  const site = await openSite();
  await site.set("human", "both");
  await site.click("d3");
  await site.bring("paste", "f5d6a1");
  expect(await site.dialog.getByRole("alert").innerText()).toMatch(/move 3, a1/i);
  expect(await site.transcript()).toBe("d3");

  await site.dialog.getByRole("textbox").fill("f5d6c3");
  await site.inDialog("Open").click();
  await expect.poll(site.transcript).toBe("f5d6c3");
  await site.button("Previous").click();
  await site.click("c4");
  await site.bring("drop", { "other.txt": "e6" });
  await expect.poll(site.transcript).toBe("e6");
  await site.page.goBack();
  await expect.poll(site.transcript).toBe("f5d6c4");
  await site.page.reload();
  await expect.poll(site.transcript).toBe("f5d6c4");
  await expect.poll(() => listed(site)).toContain("3 c3");
  await site.press("Play");
  expect(await site.transcript()).toBe("d3");
});

test("a bad game hides no others, and names are only text", async () => {
  const site = await openSite();
  const name = "<img src=x onerror=alert(1)>";
  await site.bring("drop", { "club.pgn": pgn("A", "f5") + pgn("B", "f5 a1") + pgn(name, "e6") });
  expect(await site.dialog.getByRole("alert").innerText()).toMatch(/club.pgn: Game 2.*move 2, a1/);
  expect(await rows(site).count()).toBe(2);
  await expectAccessible(site.page);
  await rows(site).getByText(name).click();
  await expect.poll(() => site.part("score").innerText()).toContain(name);
  expect(await site.page.locator("img").count()).toBe(1);
});

test("100,000 games are listed a few rows at a time, and searched", async () => {
  const site = await openSite();
  const games = Array.from({ length: 100_000 }, (_, index) =>
    pgn(`Zoé ${index}x`, index % 2 ? "f5" : "e6"),
  );
  await site.choose("Open");
  const file = { name: "many.pgn", mimeType: "text/plain", buffer: Buffer.from(games.join("")) };
  await site.dialog.getByLabel("Choose files").setInputFiles(file);
  await site.dialog.getByText("100,000 games").waitFor();
  await site.dialog.locator(".rows").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await rows(site).getByText("Zoé 99999x").waitFor();
  expect(await rows(site).count()).toBeLessThan(30);

  await site.dialog.getByRole("searchbox").fill("zoe 77777x");
  await site.dialog.getByText("1 of 100,000 games").waitFor();
  await rows(site).click();
  await expect.poll(site.transcript).toBe("f5");
  await site.more("Open");
  await site.dialog.getByText("1 of 100,000 games").waitFor();
});

test.skipIf(!CORPUS)("a WTHOR file opens with the names in its name files", async () => {
  const site = await openSite();
  const file = (name) => join(CORPUS, "records", name);
  const [, black] = readFileSync(file("WTH_1977.pgn"), "utf8").match(/\[Black "(.*)"/);
  await site.choose("Open");
  await site.dialog
    .getByLabel("Choose files")
    .setInputFiles(["WTH_1977.wtb", "WTHOR.JOU", "WTHOR.TRN"].map(file));
  await rows(site).getByText(black).first().click();
  await expect.poll(async () => (await site.state())?.over).toBe(true);
  expectLegal(await site.state());
});

test("after f5 d6, a step back and f6, what is copied is f5f6", async () => {
  const site = await openSite("#position=f5d6");
  await site.button("Previous").click();
  await site.click("f6");
  await site.choose("Share");
  await exported(site);
  await site.inDialog("Copy").last().click();
  await site.dialog.getByText("Copied.").waitFor();
  expect(await site.page.evaluate(() => navigator.clipboard.readText())).toBe("f5f6");
  await expectAccessible(site.page);
});

test("every export reads back, and the picture shows the board", async () => {
  const site = await openSite(`#position=${BLACK_PASSES_LATE}c3&black=Ada`);
  await site.button("Previous").waitFor();
  const { board, toMove, transcript } = await site.state();
  await site.choose("Share");
  const texts = { Link: await site.dialog.getByRole("textbox", { name: "Link" }).inputValue() };
  for (const format of ["Transcript", "Board", "PGN", "GGF"]) {
    await site.dialog.getByLabel("Format").selectOption(format);
    texts[format] = String(await site.download("Download"));
  }
  expect(texts.PGN).toContain('[Black "Ada"]');

  const png = await site.download("Save as PNG");
  const pictured = await site.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const at = (line) => ((line + 0.7) * image.width) / 8;
      return Array.from({ length: 64 }, (_, index) => {
        const [red, green] = context.getImageData(at(index % 8), at(index >> 3), 1, 1).data;
        return red > 180 ? "O" : green < 80 ? "X" : "-";
      }).join("");
    },
    [...png],
  );
  expect(pictured).toBe(board);

  await site.inDialog("Close").click();
  for (const [format, text] of Object.entries(texts)) {
    await site.press("Play");
    await site.bring("paste", text);
    await expect
      .poll(site.state)
      .toMatchObject({ board, toMove, transcript: format === "Board" ? "" : transcript });
  }
});

test("in the editor, changing the side to move twice leaves the discs their colours", async () => {
  const site = await openSite();
  await site.choose("Set up");
  const canvas = site.dialog.locator("canvas");
  await canvas.click({ position: { x: 5, y: 5 } });
  const toMove = site.dialog.getByRole("group", { name: "To move" });
  for (const side of ["White", "Black"]) await toMove.getByLabel(side).check();
  await expectAccessible(site.page);
  await site.inDialog("Study").click();
  const edited = { board: `X${OPENING_BOARD.slice(1)}`, toMove: "black" };
  await expect.poll(site.state).toMatchObject(edited);

  await site.choose("Set up");
  await site.inDialog("Clear").click();
  await site.dialog.getByText("Neither side has a move").waitFor();
  expect(await site.inDialog("Play").isDisabled()).toBe(true);
});

test("the rules come in three pictures", async () => {
  const site = await openSite();
  await site.choose("How to play");
  await site.dialog.getByRole("heading", { name: "Count" }).waitFor();
  expect(await site.dialog.locator("canvas").count()).toBe(3);
  await expectAccessible(site.page);
});
