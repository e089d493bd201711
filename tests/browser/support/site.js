// Works the site around the board: its menu, its dialogs, pasting and downloads.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "vitest";
import { boardOn } from "./board.js";
import { visitSite } from "./pages.js";

export function siteOn(page) {
  const dialog = page.getByRole("dialog");
  const site = {
    ...boardOn(page),
    dialog,
    ready: () => site.run((game) => game.ready),
    record: () => site.run((game) => game.record),
    press: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    inDialog: (name) => dialog.getByRole("button", { name, exact: true }),

    /** Plays a transcript's moves for the person whose turn each is. */
    async playAll(moves) {
      const play = (game, squares) => squares.every((square) => game.play(square));
      expect(await site.run(play, moves.toLowerCase().match(/../g))).toBe(true);
    },

    async reload() {
      await page.reload();
      await site.ready();
    },

    async choose(item) {
      await site.press("Menu");
      await page.locator("header").getByRole("button", { name: item, exact: true }).click();
    },

    /** Pastes or drops text, or drops files given as `{ name: text }`. */
    async bring(type, contents) {
      await page.getByRole("button", { name: "Menu" }).waitFor();
      await page.evaluate(
        ([type, contents]) => {
          const data = new DataTransfer();
          if (typeof contents === "string") data.setData("text/plain", contents);
          else
            for (const [name, text] of Object.entries(contents))
              data.items.add(new File([text], name));
          const Kind = type === "paste" ? ClipboardEvent : DragEvent;
          document.body.dispatchEvent(
            new Kind(type, { clipboardData: data, dataTransfer: data, bubbles: true }),
          );
        },
        [type, contents],
      );
    },

    /** The bytes of the file that a dialog's button saves. */
    async download(name) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        site.inDialog(name).click(),
      ]);
      return readFileSync(await file.path());
    },
  };
  return site;
}

export async function openSite(path = "", options) {
  const site = siteOn(await visitSite(path, options));
  await site.ready();
  return site;
}

/** Another tab of the same browser. A duplicate begins with the first's `sessionStorage`. */
export async function secondTab({ page }, { duplicate = false } = {}) {
  const [opened] = await Promise.all([
    page.context().waitForEvent("page"),
    page.evaluate(
      (features) => void open(location.href, "", features),
      duplicate ? "" : "noopener",
    ),
  ]);
  const tab = siteOn(opened);
  await opened.waitForLoadState();
  await tab.ready();
  return tab;
}

/** The moves in a study's list. */
export const listed = (board) =>
  board.element
    .locator(".move")
    .evaluateAll((all) => all.map((one) => one.ariaLabel.split(",")[0]));

/** The games that are stored under a key. */
export const libraryOf = (page, key = "outflank-game") =>
  page.evaluate(async (name) => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open(name));
    const stored = await result(database.transaction("games").objectStore("games").getAll());
    database.close();
    return stored.map(({ game }) => game);
  }, `outflank/${key}`);

/** The transcripts of the stored games that were played, in alphabetical order. */
export const playedLines = async (page, key) =>
  (await libraryOf(page, key)).flatMap(({ played }) => played?.join("") ?? []).sort();

/** While `isFull` is set, every write to IndexedDB is aborted, as it is at the quota. */
export function failWrites() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    const request = put.apply(this, args);
    if (window.isFull) request.addEventListener("success", () => this.transaction.abort());
    return request;
  };
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function expectAccessible(page) {
  if (!(await page.evaluate("!!window.axe"))) await page.evaluate(`${AXE};0`);
  const { violations } = await page.evaluate(
    "axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))",
  );
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual(
    [],
  );
}
