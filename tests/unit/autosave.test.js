import { effect } from "@preact/signals";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Autosave } from "../../www/library/autosave";
import { Library, put, storedGame } from "../../www/library/library";
import { listIds } from "../../www/library/list";
import { SavedBoard } from "../../www/library/saved-board";
import { Cursor } from "../../www/model/cursor";
import { withTag } from "../../www/model/game";
import { Line } from "../../www/model/line";
import { addLine, edit, nodeAt, prune } from "../../www/model/tree";
import { cursorOn, randomFrom, sessionOn, squares } from "./support/boards.js";
import { storedIn, webStorage } from "./support/storage.js";
import { factsIn, noted, playedOn } from "./support/versions.js";

const KEY = "games";

/** What the tabs of one browser share. */
let device;

beforeEach(() => {
  device = { localStorage: webStorage(), isFull: false };
});

/** A tab of the site. With another's `sessionStorage`, it is that tab reloaded or duplicated. */
async function openTab(sessionStorage = {}) {
  const page = Object.assign(new EventTarget(), {
    localStorage: device.localStorage,
    sessionStorage: webStorage(sessionStorage),
  });
  const autosave = new Autosave(KEY, page);
  const { library } = autosave;
  const { write } = library;
  let isClosed = false;
  library.write = (work) => {
    if (isClosed) return new Promise(() => {});
    return device.isFull ? Promise.reject(new Error("Full")) : write.call(library, work);
  };
  const board = new SavedBoard(autosave);
  const restored = await board.restore();
  const settings = { human: "both", ...restored?.settings };
  const session = sessionOn(restored?.cursor ?? cursorOn(), settings);
  session.open(session.cursor, restored);
  effect(() => board.follow(session));

  /** With no wait for the writes under way. Returns what a reload would begin with. */
  function close() {
    if (!isClosed) page.dispatchEvent(new Event("pagehide"));
    isClosed = true;
    return { ...page.sessionStorage };
  }
  onTestFinished(close);
  return { session, autosave, page, close, flush: () => autosave.flush() };
}

const storedGames = async () => (await storedIn(new Library(KEY))).map(({ game }) => game);

const storedLines = async () => (await storedGames()).map(({ played }) => played.join("")).sort();

test("a reload brings back the tab's own game, and a new tab the latest", async () => {
  const first = await openTab();
  first.session.playAll("f5d6c3");
  first.session.goTo(2);
  await first.flush();
  const second = await openTab();
  second.session.newGame(Line.read(""));
  second.session.set({ playouts: 50 });
  second.session.playAll("e6");
  await second.flush();

  const { session } = await openTab(first.close());
  expect([session.line.line, session.line.ply, session.paused]).toEqual(["f5d6c3", 2, true]);
  const latest = (await openTab()).session;
  expect([latest.line.line, latest.settings.playouts]).toEqual(["e6", 50]);
  expect(await storedLines()).toEqual(["e6", "f5d6c3"]);
});

test("a game that two tabs take different ways becomes two, and only once", async () => {
  const first = await openTab();
  first.session.playAll("f5");
  await first.flush();
  const second = await openTab(first.page.sessionStorage);
  for (const [tab, move] of [
    [first, "d6"],
    [second, "f6"],
    [first, "c3"],
    [second, "e6"],
  ]) {
    tab.session.playAll(move);
    await tab.flush();
  }
  expect(await storedLines()).toEqual(["f5d6c3", "f5f6e6"]);
  const news = [first, second].map(({ autosave, session }) => autosave.takeNews(session.game.id));
  expect(news).toEqual([undefined, "forked"]);
  expect((await openTab(second.close())).session.line.line).toBe("f5f6e6");
});

test("a tab that opens while the engine thinks takes the reply that came first", async () => {
  const first = await openTab();
  first.session.set({ human: "black" });
  first.session.playAll("f5");
  await first.flush();
  const second = await openTab();
  first.session.playAll("d6c3d3");
  await first.flush();
  second.session.playAll("f6");
  await second.flush();
  const { line, game } = second.session;
  expect([line.transcript, second.autosave.takeNews(game.id)]).toEqual(["f5d6c3d3", "otherTab"]);
  second.session.playAll("c4");
  await second.flush();
  expect(await storedLines()).toEqual(["f5d6c3d3c4"]);
});

test("a board goes on from the end of its game after a restore has made that longer", async () => {
  const tab = await openTab();
  tab.session.playAll("f5d6");
  await tab.flush();
  const longer = playedOn(tab.session.game, ["c3", "d3"]);
  await tab.autosave.library.write((transaction) => put(transaction, storedGame(longer, 1)));
  await tab.autosave.catchUp();
  tab.session.playAll("c4");
  await tab.flush();
  expect(await storedLines()).toEqual(["f5d6c3d3c4"]);
});

test("what two tabs write, correct and delete in one game is all done to it", async () => {
  const first = await openTab();
  first.session.playAll("f5d6");
  first.session.edit((game) => noted(addLine(game, ["f5", "f6"]), ["f5"], { comment: "Usal" }));
  first.session.edit((game) => withTag(addLine(game, ["e6"]), "Title", "Old"));
  await first.flush();
  const second = await openTab();
  first.session.edit((game) => noted(prune(game, ["f5", "f6"]), ["f5"], { comment: "Usual" }));
  await first.flush();
  second.session.edit((game) => withTag(prune(game, ["e6"]), "Title", "New"));
  const writing = second.flush();
  second.session.playAll("c3");
  await Promise.all([writing, second.flush()]);
  expect(await storedGames()).toEqual([second.session.game]);
  expect(factsIn(second.session.game)).toEqual([
    "tag Title,New",
    "move ",
    "move f5",
    "comment f5 Usual",
    "move f5d6",
    "move f5d6c3",
  ]);
});

test("a tab that is already open finds what another could not write before it closed", async () => {
  const [open, closing] = [await openTab(), await openTab()];
  device.isFull = true;
  closing.session.playAll("f5d6");
  await closing.flush();
  closing.close();
  await open.autosave.flushAll();
  expect(open.autosave.unsaved.map(({ played }) => played.join(""))).toEqual(["f5d6"]);
  device.isFull = false;
  await open.autosave.flushAll();
  expect(await storedLines()).toEqual(["f5d6"]);
});

test("tabs that take turns at a game, or only look at it, make no copy", async () => {
  const first = await openTab();
  first.session.playAll("f5");
  await first.flush();
  const second = await openTab();
  second.session.set({ playouts: 5 });
  second.session.goTo(0);
  await second.flush();
  first.session.playAll("d6");
  await first.flush();
  second.session.replace(new Cursor(await second.autosave.load(first.session.game.id)));
  second.session.playAll("c3");
  await second.flush();
  expect(await storedLines()).toEqual(["f5d6c3"]);
});

test("a move made as the page closes is there when it opens", async () => {
  const tab = await openTab();
  tab.session.playAll("f5d6");
  expect((await openTab(tab.close())).session.line.line).toBe("f5d6");
  expect(await storedLines()).toEqual(["f5d6"]);
  expect(Object.keys(device.localStorage)).toEqual([]);
});

test("a failed write is told at once, and made again when there is room", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const tab = await openTab();
  device.isFull = true;
  tab.session.playAll("f5d6");
  await tab.flush();
  expect([tab.autosave.failing, tab.autosave.unsaved]).toEqual([true, [tab.session.game]]);

  device.isFull = false;
  const recovered = new Promise((resolve) =>
    effect(() => void (tab.autosave.failing || resolve())),
  );
  await vi.runOnlyPendingTimersAsync();
  await recovered;
  expect([tab.autosave.failing, await storedLines()]).toEqual([false, ["f5d6"]]);
});

test("a game that could never be written is on the board when the site next opens", async () => {
  const tab = await openTab();
  device.isFull = true;
  vi.spyOn(tab.autosave.library, "database").mockRejectedValue(new Error("Full"));
  tab.session.playAll("f5d6");
  await tab.flush();
  tab.close();
  const next = await openTab();
  expect([next.session.line.line, next.autosave.failing]).toEqual(["f5d6", true]);
});

test("a page that is frozen in the middle of a write lets go of the database", async () => {
  const tab = await openTab();
  const writing = tab.autosave.library.write(async (transaction) => {
    const request = transaction.objectStore("notes").put(1, "note");
    tab.page.dispatchEvent(Object.assign(new Event("pagehide"), { persisted: true }));
    await request;
  });
  await expect(writing).rejects.toMatchObject({ name: "AbortError" });
});

test("a database that never answers holds up no board, and is told as a failure", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const silence = vi.spyOn(Library.prototype, "database").mockReturnValue(new Promise(() => {}));
  onTestFinished(() => silence.mockRestore());
  const [tab] = await Promise.all([openTab(), vi.runOnlyPendingTimersAsync()]);
  tab.session.playAll("f5");
  await vi.runOnlyPendingTimersAsync();
  expect(tab.autosave.failing).toBe(true);
});

test("a handle that has died without a word is replaced, for writing and for reading", async () => {
  const tab = await openTab();
  const { library } = tab.autosave;
  (await library.database()).close();
  tab.session.playAll("f5d6");
  await tab.flush();
  expect([tab.autosave.failing, await storedLines()]).toEqual([false, ["f5d6"]]);
  (await library.database()).close();
  const { id } = tab.session.game;
  const [stored, ids] = await Promise.all([library.get(id), listIds(library)]);
  expect([stored.game, ids]).toEqual([tab.session.game, [id]]);
});

test("a deleted game stays deleted until that is undone", async () => {
  const tab = await openTab();
  tab.session.playAll("f5d6");
  await tab.flush();
  const { library } = tab.autosave;
  const deleted = await library.remove(tab.session.game.id);
  tab.session.set({ playouts: 5 });
  await tab.flush();
  expect(await storedLines()).toEqual([]);
  await library.restore(deleted);
  tab.session.playAll("c3");
  await tab.flush();
  expect(await storedLines()).toEqual(["f5d6c3"]);
});

test("a game that a later version wrote is neither opened nor written over", async () => {
  const tab = await openTab();
  tab.session.playAll("f5");
  await tab.flush();
  const later = { version: 3, game: { id: tab.session.game.id } };
  await (await tab.autosave.library.database()).put("games", later);
  expect((await openTab()).session.line.line).toBe("");
  tab.session.playAll("d6");
  await tab.flush();
  expect(await storedGames()).toEqual([later.game, tab.session.game]);
});

test.for(Array.from({ length: 25 }, (_, index) => index + 1))(
  "after any actions, tabs and reloads, every move and comment is in the library (seed %i)",
  async (seed) => {
    const { below, pick } = randomFrom(seed);
    const tabs = [await openTab()];
    /** Each by the game that it was made in, whose copies' ids begin with its own. */
    const made = [];
    const note = ({ game }, path, comment) =>
      made.push({ origin: game.id.split(".")[0], transcript: path.join(""), comment });

    function move({ session }) {
      if (session.line.over) return;
      session.playAll(pick(session.line.current.legal));
      note(session, session.line.path);
    }
    const actions = [
      ...Array(8).fill(move),
      ({ session }) => session.goTo(session.undoPly),
      ({ session }) => session.goTo(session.redoPly),
      ({ session }) => session.newGame(Line.read("")),
      ({ session }) => session.newGame(Line.read(session.line.position)),
      ({ session }) => session.previous && session.replace(session.previous),
      ({ session }) => session.set({ human: pick(["black", "both"]), playouts: 1 + below(99) }),
      ({ session }) => {
        const path = [...session.line.path, ...session.line.current.legal.slice(-1)];
        const comment = `<${made.length}>`;
        const append = (node) => ({ ...node, comment: (node.comment ?? "") + comment });
        session.edit((game) => edit(addLine(game, path), path, append));
        note(session, path, comment);
      },
      async ({ session, autosave }) => {
        const ref = await autosave.load(pick(await storedGames())?.id ?? "");
        if (ref) session.replace(new Cursor(ref));
      },
      (tab) => tab.flush(),
      (tab) => tab.flush(),
      (tab) => tab.page.dispatchEvent(new Event("visibilitychange")),
      () => (device.isFull = below(3) === 0),
      async () => tabs.push(await openTab()),
      async (tab) => tabs.push(await openTab(tab.page.sessionStorage)),
      async (tab) => tabs.splice(tabs.indexOf(tab), 1, await openTab(tab.close())),
      (tab) => tabs.length > 1 && tabs.splice(tabs.indexOf(tab), 1)[0].close(),
    ];
    for (let step = 0; step < 200; step++) await pick(actions)(pick(tabs));

    for (const tab of tabs) tab.close();
    device.isFull = false;
    await openTab();
    const games = await storedGames();
    const isKept = ({ origin, transcript, comment = "" }) =>
      games.some((game) => {
        const node = game.id.startsWith(origin) && nodeAt(game, squares(transcript));
        return node && (node.comment ?? "").includes(comment);
      });
    expect(made.length).toBeGreaterThan(40);
    expect(made.filter((one) => !isKept(one))).toEqual([]);
  },
);
