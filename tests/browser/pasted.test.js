// What Open makes of games that are damaged, incomplete or among other words.
import { expect, test } from "vitest";
import { expectAccessible, openSite } from "./support/site.js";

const rows = (site) => site.dialog.getByRole("listitem");

test("a game that goes wrong offers its good moves, with its names", async () => {
  const site = await openSite();
  await site.bring("paste", "Ann - Bo, 2026-03-14: f5d6c3d3c4a1c5");
  expect(await site.dialog.getByRole("alert").innerText()).toContain("move 6, a1, is illegal");
  await expectAccessible(site.page);
  await site.inDialog("Open the first 5 moves").click();
  await expect.poll(site.transcript).toBe("f5d6c3d3c4");
  expect(await site.part("score").innerText()).toMatch(/Ann.*Bo/s);
});

test("a link in a message opens with its notes", async () => {
  const site = await openSite();
  const link = "https://example.com/#v=2&position=f5d6&note2=Why+not%3F&line1=f6e6&end";
  await site.bring("paste", `Look at <${link}>\nSent from my phone`);
  await expect.poll(site.transcript).toBe("f5d6");
  await site.element.getByText("Why not?").first().waitFor();
});

test("a .wtb file opened alone asks for its name files, and takes each when it comes", async () => {
  const site = await openSite();
  const file = (name, header, body, length) => {
    const buffer = Buffer.alloc(16 + length);
    buffer.set([20, 25, 1, 31, ...header]);
    buffer.set(Buffer.from(body), 16);
    return { name, mimeType: "application/octet-stream", buffer };
  };
  const choose = (...parts) => site.dialog.getByLabel("Choose files").setInputFiles(file(...parts));
  const note = site.dialog.getByRole("note");
  await site.choose("Open");
  await choose("WTH.wtb", [1], [0, 0, 0, 0, 0, 0, 34, 32, 56, 64], 68);
  await note.getByText("WTHOR.JOU and WTHOR.TRN").waitFor();
  await choose("WTHOR.JOU", [0, 0, 0, 0, 1], "Ann", 20);
  await rows(site).getByText("Ann – Ann").waitFor();
  expect(await note.innerText()).toContain("drop WTHOR.TRN to");
  await choose("WTHOR.TRN", [0, 0, 0, 0, 1], "Paris", 26);
  await expect.poll(site.transcript).toBe("f5d6");
  expect(await site.part("score").innerText()).toContain("Ann");
});

test("right-to-left names keep their side of a row", async () => {
  const site = await openSite();
  const tags = '[Event "חיפה"][Date "2026"][Black "דוד"][White "שרה"]';
  await site.bring("paste", `${tags} f5 *\n[Title "T"]${tags} d3 *`);
  await rows(site).nth(1).waitFor();
  const leftsOf = (row, words) =>
    words.map((word) => {
      const texts = [...row.querySelectorAll("button > *")].map(({ firstChild }) => firstChild);
      const text = texts.find((node) => node?.data.includes(word));
      const range = new Range();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      return range.getBoundingClientRect().left;
    });
  for (const [index, words] of [
    [0, ["דוד", "שרה"]],
    [0, ["חיפה", "2026"]],
    [1, ["דוד", "שרה", "חיפה", "2026"]],
  ]) {
    const lefts = await rows(site).nth(index).evaluate(leftsOf, words);
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  }
});
