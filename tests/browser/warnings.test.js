// What the page says of whatever is changed, guessed or left out on the way in or out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { jou, pgn, wtb } from "../unit/support/archives.js";
import { addBoard } from "./support/board.js";
import { drawAfter } from "./support/games.js";
import { expectAccessible, openSite } from "./support/site.js";

const sample = (name) => readFileSync(join(ROOT, "tests/fixtures/reports", name));
const given = (name, buffer = sample(name)) => ({ name, mimeType: "", buffer });
const bytesOf = async (file) => Buffer.from(await file.arrayBuffer());

test("only text that is not Unicode downloads the encoding module, and the guess is told", async () => {
  const site = await openSite();
  const downloads = [];
  site.page.on("request", (request) => /encoding-/.test(request.url()) && downloads.push(request));
  const open = async (file) => {
    await site.choose("Open");
    await site.dialog.getByLabel("Choose files").setInputFiles(file);
    await site.dialog.waitFor({ state: "detached" });
  };
  await open(given("notepad.pgn", Buffer.from('\ufeff[Black "Zoë"] d3 *', "utf16le")));
  await site.part("score").getByText("Zoë").waitFor();
  expect(downloads).toEqual([]);
  await open(given("shift-jis.pgn"));
  await site.part("score").getByText("青木 花").waitFor();
  expect(await site.part("notice").innerText()).toContain("was read as Shift_JIS");
  expect(downloads).toHaveLength(1);
});

test("a mirrored game says so in the list, and again when it is opened", async () => {
  const site = await openSite();
  await site.bring("paste", `${pgn("d3")}${sample("swapped-colours.pgn")}`);
  expect(await site.dialog.getByRole("note").innerText()).toMatch(/^Game 2, line 4: .* mirrored/);
  await expectAccessible(site.page);
  await site.dialog.getByRole("listitem").nth(1).getByRole("button").click();
  await expect.poll(site.transcript).toBe("f5d6");
  expect(await site.part("notice").innerText()).toContain("mirrored");
});

test("a pasted board keeps the blanks before its first line", async () => {
  const site = await openSite();
  await site.bring("paste", `${sample("board-blank-empties.txt")}`);
  await site.part("score").getByText("Ada Reed").waitFor();
});

test("an embedded game says that it is mirrored", async () => {
  const script = `<script type="text/plain">${sample("swapped-colours.pgn")}</script>`;
  const board = await addBoard('mode="view"');
  await board.run((game, markup) => game.insertAdjacentHTML("beforeend", markup), script);
  await board.part("notice").getByText("mirrored").waitFor();
});

test("the explorer tells of guesses and damage, and keeps a good name file", async () => {
  const site = await openSite("#position=f5");
  await site.bring("drop", { "club.pgn": pgn("f5") + pgn("f5 d6") });
  await site.inDialog("Explore").click();
  await site.page.getByRole("button", { name: "Archives" }).click();
  const add = (...files) => site.dialog.getByLabel("Add files").setInputFiles(files);
  const names = await bytesOf(jou("Ann", "Bo", "Cy"));
  const games = await bytesOf(wtb(1990, Array(3).fill(["f5d6", 0, 1, 40])));
  await add(given("latin-1.pgn"), given("WTHOR.JOU", names), given("a.wtb", games.fill(0, 152)));
  await site.dialog.getByText(/latin-1.pgn: .* windows-1252/).waitFor();
  await site.dialog.getByText(/a.wtb: The file is damaged: its last 126 bytes/).waitFor();
  await add(given("zeros.JOU", Buffer.from(names).fill(0, 36)));
  await site.dialog.getByText(/zeros.JOU: The file is damaged/).waitFor();
  const rows = await site.dialog.getByRole("listitem").locator("b").allInnerTexts();
  expect(rows).toEqual(["a.wtb", "club.pgn", "latin-1.pgn", "WTHOR.JOU"]);
});

test("Share writes a review's marks, and says when the players are left out", async () => {
  const site = await openSite(`#position=${drawAfter(52)}&black=Ann&white=Bo`);
  const shared = async () => {
    await site.choose("Share");
    await site.dialog.getByLabel("Format").selectOption("pgn");
    const record = site.dialog.getByRole("textbox", { name: "Game record" });
    await expect.poll(() => record.inputValue()).toContain("[Event");
    const seen = { text: await record.inputValue(), words: await site.dialog.innerText() };
    await site.page.keyboard.press("Escape");
    return seen;
  };
  expect((await shared()).words).not.toMatch(/review|left out/);
  while (!(await site.run((game) => game.state.over))) {
    await site.run((game) => game.play(game.state.legal[0]));
  }
  await site.button("Review game").click();
  await site.element.locator(".move[data-grade]").first().waitFor();
  await site.button("Cancel").waitFor({ state: "detached" });
  const marked = await site.element.locator(".move[data-grade]").count();
  const { text, words } = await shared();
  expect(marked).toBeGreaterThan(0);
  expect(text.match(/[a-h][1-8]\?/g)).toHaveLength(marked);
  expect(text).toMatch(/LossBlack.*%loss/s);
  expect(words).toContain("the players and the result are left out");
});
