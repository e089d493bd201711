// However much a study holds, only a little of it is on the page, and all of it is kept.
import { expect, test } from "vitest";
import { Line } from "../../www/model/line";
import { pgn } from "../unit/support/archives.js";
import "../unit/support/boards.js";
import { expectAccessible, libraryOf, listed, openSite } from "./support/site.js";

const box = (site, name) => site.element.getByRole("textbox", { name });

/** The characters in the board's text and in its boxes. */
const shownLength = (site) =>
  site.run(({ shadowRoot, textContent }) => {
    const values = [...shadowRoot.querySelectorAll("textarea, input")].map(({ value }) => value);
    return [textContent, shadowRoot.textContent, ...values].join("").length;
  });

test("a comment of 3 MB and tags of 100 KB show a part at a time, and are kept whole", async () => {
  const [comment, name] = ["word ".repeat(600_000).trim(), "N".repeat(100_000)];
  const site = await openSite();
  const tags = { Event: name, Black: name, Title: name };
  await site.bring("drop", { "long.pgn": pgn(`{${comment}} f5 {${comment}}`, tags) });
  await site.button("Read more").last().waitFor();
  expect(await shownLength(site)).toBeLessThan(40_000);
  // The engine's words would change between the two counts.
  await site.element.getByRole("switch", { name: "Analysis" }).uncheck();
  const before = await shownLength(site);
  await site.button("Read more").last().click();
  expect(await shownLength(site)).toBe(before + 10_000);
  expect(await box(site, "Comment").isEditable()).toBe(false);
  await site.element.getByLabel("Mark").selectOption("!");
  await site.choose("Share");
  await site.dialog.getByLabel("Format").selectOption("PGN");
  const shared = site.dialog.getByRole("textbox", { name: "Game record" });
  await expect.poll(async () => (await shared.inputValue()).length).toBe(100_001);
  await shared.selectText();
  await shared.press("ControlOrMeta+c");
  const copied = await site.page.evaluate(
    async () => (await navigator.clipboard.readText()).length,
  );
  expect(copied).toBeGreaterThan(2 * comment.length);
  await site.inDialog("Close").click();
  await site.choose("My games");
  await site.dialog.getByText("1 game", { exact: true }).waitFor();
  expect((await site.dialog.textContent()).length).toBeLessThan(2000);
  const [{ children }] = await libraryOf(site.page);
  expect([children[0].mark, children[0].comment === comment]).toEqual(["!", true]);
});

/** Every line of so many moves, as PGN. */
function allLines(line, depth) {
  if (depth === 0) return "";
  const after = (square) => allLines(line.play(square), depth - 1);
  const [first, ...others] = line.current.legal;
  const variations = others.map((square) => `(${square} ${after(square)})`);
  return `${first} ${variations.join(" ")} ${after(first)}`;
}

test("a study of thousands of moves unfolds only the variations that the board is in", async () => {
  const site = await openSite();
  await site.bring("drop", { "all.pgn": pgn(allLines(Line.read(""), 6)) });
  await site.button("Previous").waitFor();
  expect((await listed(site)).length).toBeLessThan(60);
  await site.element.getByRole("button", { name: "1 f5" }).press("Enter");
  await site.element.getByRole("button", { name: "2 f6" }).click();
  await site.element.getByRole("button", { name: "3 e6" }).first().click();
  expect(await site.transcript()).toBe("f5f6e6");
  expect((await listed(site)).length).toBeLessThan(150);
  await expectAccessible(site.page);
  await expect
    .poll(async () => JSON.stringify(await libraryOf(site.page)).match(/"square"/g)?.length)
    .toBe(4 + 12 + 56 + 244 + 1396 + 8200);
});

test.for([
  ["Comment", 50_000],
  ["Title", 200],
])("a paste into %s is taken whole or refused with a reason", async ([name, most]) => {
  const site = await openSite("#position=f5");
  const text = "a ".repeat(most / 2);
  await box(site, name).fill("Mine");
  await site.page.keyboard.insertText(text);
  expect(await site.part("notice").innerText()).toContain(
    `${most.toLocaleString("en")} is the most`,
  );
  expect(await box(site, name).inputValue()).toBe("Mine");
  await box(site, name).fill(text);
  await site.reload();
  expect(await box(site, name).inputValue()).toBe(text);
});
