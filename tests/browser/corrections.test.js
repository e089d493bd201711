// An author corrects a page that readers have already visited.
import { expect, test } from "vitest";
import { boardOn } from "./support/board.js";
import { serveSite } from "./support/hosts.js";
import { visit } from "./support/pages.js";
import { expectAccessible, libraryOf, playedLines } from "./support/site.js";

const FIRST = "1. f5 {Frist.} d6 2. c3";
const SECOND = "1. f5 {First.} d6 2. c3 d3";

/** A board on a host that lets its files be cached for ever. `publish` changes them, and visits again. */
async function blog(attributes, record = "") {
  const files = { attributes, record };
  const site = await serveSite();
  const { url } = await serveSite({
    headers: {},
    intercept({ url }, response) {
      if (url === "/game.pgn") {
        return response.setHeader("Last-Modified", new Date(0).toUTCString()).end(files.record);
      }
      return response.setHeader("Content-Type", "text/html").end(`<!doctype html><html lang="en">
        <title>Blog</title><script type="module" src="${site.url}outflank.js"></script>
        <main><h1>Blog</h1><outflank-game ${files.attributes}></outflank-game></main>`);
    },
  });
  const board = boardOn(await visit(url));
  const ready = () => board.run((game) => game.ready);
  await ready();
  async function publish(changes) {
    Object.assign(files, changes);
    await board.page.reload();
    await ready();
  }
  return { ...board, publish, notes: () => board.element.locator(".moves, .record").innerText() };
}

const STUDY = 'mode="study" storage-key="k" src="game.pgn" ply="0"';

test("a corrected file is fetched, though its host sends no Cache-Control", async () => {
  const board = await blog('mode="view" src="game.pgn"', FIRST);
  await board.publish({ record: SECOND });
  expect(await board.notes()).toContain("First.");
});

test("a reader who has only pressed Next keeps their place, stores no game, and sees a correction", async () => {
  const board = await blog(STUDY, FIRST);
  await board.button("Next").click();
  await board.publish();
  expect(await board.transcript()).toBe("f5");
  expect(await board.element.locator('.reading[data-edited="false"]').count()).toBe(1);
  expect(await libraryOf(board.page, "k")).toEqual([]);
  await board.publish({ record: SECOND });
  expect(await board.notes()).toContain("First.");
  expect(await board.element.locator('[part="notice"], .versions').count()).toBe(0);
});

test("a review that the page asks for is no work of the reader's", async () => {
  const board = await blog(`${STUDY} review`, "1. f5");
  await board.element.getByRole("slider", { name: "Graph of the game" }).waitFor();
  await board.button("Next").click();
  await board.publish({ record: SECOND });
  expect(await board.element.locator('[part="notice"], .versions').count()).toBe(0);
  expect(await libraryOf(board.page, "k")).toEqual([]);
});

test("a reader's work stays within reach of each correction, and the author's game of their deletions", async () => {
  const board = await blog(STUDY, FIRST);
  const comment = board.element.getByRole("textbox", { name: "Comment" });
  const choose = (index) =>
    board.element.getByRole("combobox", { name: "Version" }).selectOption({ index });
  await board.click("e6");
  await comment.fill("Mine.");
  await board.publish();
  expect(await board.notes()).toMatch(/Frist.*Mine/s);

  await board.publish({ record: SECOND });
  expect(await board.notes()).toMatch(/First\./);
  expect(await board.notes()).not.toContain("Mine.");
  await expectAccessible(board.page);
  await board.button("My version").click();
  expect(await board.notes()).toMatch(/Frist.*Mine/s);
  await board.publish();
  expect(await board.notes()).toMatch(/Frist.*Mine/s);

  await choose(0);
  await board.button("Next").click();
  await board.more("Delete from here");
  await board.publish();
  expect(await board.notes()).not.toContain("First.");
  await choose(0);
  expect(await board.notes()).toContain("First.");
  await board.publish({ record: "1. f5 {Third.}" });
  expect(await board.notes()).toContain("Third.");
  await choose(1);
  await expect.poll(board.notes).toMatch(/Frist.*Mine/s);
  expect(await libraryOf(board.page, "k")).toHaveLength(2);
});

test("a play board takes a new position and new players, and keeps the reader's slider and game", async () => {
  const board = await blog('storage-key="k" position="f5d6"');
  await board.part("playouts").fill("1");
  await board.publish({ attributes: 'storage-key="k" position="f5f6e6" human="both"' });
  const settings = (game) => [game.state.transcript, game.playouts, game.human];
  expect(await board.run(settings)).toEqual(["f5f6e6", 2, "both"]);
  expect(await board.button("Back to last game").count()).toBe(0);

  await board.click("f4");
  await expect.poll(() => playedLines(board.page, "k")).toEqual(["f5f6e6f4"]);
  await board.publish();
  expect(await board.transcript()).toBe("f5f6e6f4");
  await board.publish({ attributes: 'storage-key="k" position="f5f4" human="both"' });
  expect(await board.transcript()).toBe("f5f4");
  await board.button("Back to last game").click();
  await board.publish();
  expect(await board.transcript()).toBe("f5f6e6f4");
});
