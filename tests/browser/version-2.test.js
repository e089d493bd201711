// What commit fa4a395 stored in Chromium, and the backup that it exported. Neither may be edited.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { visitSite } from "./support/pages.js";
import { libraryOf, listed, openSite, siteOn } from "./support/site.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const BACKUP = fixture("version-2.pgn");
const SAVED = JSON.parse(fixture("version-2.json.txt"));
const GAMES = SAVED.databases["outflank/outflank-game"].stores.games.entries.map(
  ([, { game }]) => game,
);

/** The fixture has each Blob and typed array as `{ $type, base64 }`. */
async function fillStorage(json) {
  const saved = JSON.parse(json, (_, value) => {
    if (!value?.$type) return value;
    const { buffer } = Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0));
    return value.$type === "Blob" ? new Blob([buffer]) : new window[value.$type](buffer);
  });
  Object.assign(localStorage, saved.localStorage);
  Object.assign(sessionStorage, saved.sessionStorage);
  for (const [name, { version, stores }] of Object.entries(saved.databases)) {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const [name, { keyPath, indexes, entries }] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath });
        for (const index of Object.entries(indexes)) store.createIndex(...index);
        for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }
}

async function returnTo(path) {
  const page = await visitSite("licences.txt");
  await page.evaluate(fillStorage, JSON.stringify(SAVED));
  await page.goto(new URL(`./${path}`, page.url()).href);
  const site = siteOn(page);
  await site.ready();
  return site;
}

async function reopen(site, name) {
  await site.choose("My games");
  await site.dialog.getByText("5 games", { exact: true }).waitFor();
  await site.dialog.getByRole("button", { name }).click();
}

async function comment(site) {
  await site.button("Notes").click();
  return site.element.getByRole("textbox", { name: "Comment" }).inputValue();
}

test("its games, studies, review and best win open whole, and stay as they are", async () => {
  const site = await returnTo("");
  expect(await site.transcript()).toHaveLength(8);
  const settings = (game) =>
    ["engine-style", "playouts", "theme"].map((name) => game.getAttribute(name));
  expect(await site.run(settings)).toEqual(["classic", "50", "dark"]);
  await site.set("engine-style", "guided");
  await expect.poll(() => site.element.getByText("Best win").textContent()).toBe("Best win: 1");

  await reopen(site, /Tiger <b> 虎.*0–64.*Léa – 高橋.*reviewed/);
  await site.element.getByRole("slider", { name: "Graph of the game" }).waitFor();
  expect(await comment(site)).toBe('The "Tiger" {proper}.\nSecond line.');
  const moves = (await listed(site)).map((move) => move.split(" ", 2).join(" "));
  expect(moves.join()).toBe("1 f5,2 d6,2 f6,3 e6,3 c3,4 d3,5 c4!");

  await reopen(site, /^Study.*1 move/);
  await expect.poll(() => listed(site)).toEqual(["1 e3", "1 c3", "2 c4"]);
  await reopen(site, /You – Guided \(1 playout\).*46–18/);
  await expect.poll(site.state).toMatchObject({ score: [46, 18] });
  await reopen(site, /You – Friend.*Not sent/);
  await expect.poll(site.status).toContain("Now send your friend the link");
  expect(await site.transcript()).toBe("e6f4e3");
  expect(await libraryOf(site.page)).toEqual(GAMES);
});

test("a bookmark of its study opens that study, and its archives are searched", async () => {
  const site = await returnTo(SAVED.addresses.study);
  await expect.poll(() => comment(site)).toBe("Diagonal");
  await site.button("Start").click();
  await site.choose("Explorer");
  const explorer = site.page.getByRole("region", { name: "Explorer" });
  for (const names of ["Cy – Di", "Di – Cy", "Bo – Zoé"]) await explorer.getByText(names).waitFor();
  expect(await libraryOf(site.page)).toEqual(GAMES);
  await explorer.getByText("Ann – Bo").click();
  await site.element.getByText("Solid.").waitFor();
});

test("its puzzle rating and its failed puzzle are there", async () => {
  const { rating, failed } = JSON.parse(SAVED.localStorage["outflank-puzzles"]);
  const site = await returnTo(`puzzles.html#${failed[0].id}`);
  expect(await site.element.locator(".rating b").innerText()).toBe(`${rating}`);
  await site.element.getByRole("combobox").selectOption("failed");
});

test("its backup restores every game as it was stored", async () => {
  const site = await openSite();
  await site.bring("drop", { "outflank-games.pgn": BACKUP });
  await site.dialog.getByText("5 games added").waitFor();
  expect(await libraryOf(site.page)).toEqual(GAMES);
});
