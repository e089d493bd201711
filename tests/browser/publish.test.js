// Records and diagrams in the element, in its frame, and from the Embed dialog.
import { expect, test } from "vitest";
import { boardOn } from "./support/board.js";
import { fromManual, serveHost, serveSite } from "./support/hosts.js";
import { newPage, visit } from "./support/pages.js";
import { expectAccessible } from "./support/site.js";

const PGN = `[Event "Club night"]
[Black "Ada"]
[White "Bo"]

{Before it all.} 1. f5 d6! {Not <b>bold</b>.} (1... f6 {Diagonal.} 2. e6) 2. c3 d3 *`;

/** Our files, and beside them these: each a text, or a function that answers. */
async function siteWith(files) {
  const asked = [];
  const intercept = (request, response) => {
    asked.push(request.url);
    const file = files[request.url.slice(1)];
    if (file) typeof file === "function" ? file(response) : response.end(file);
    return !!file;
  };
  return { ...(await serveSite({ intercept })), asked };
}

async function hostOf({ url }, markup, options) {
  const script = `<script type="module" src="${url}outflank.js"></script>`;
  const page = await visit(await serveHost(script + markup), options);
  return boardOn(page);
}

const ready = (board) => board.run((game) => game.ready);

/** Sets attributes together, and resolves with the transcript, or with the error in the board's place. */
const change = (board, attributes) =>
  board.run((game, attributes) => {
    for (const pair of Object.entries(attributes)) game.setAttribute(...pair);
    return game.ready.then(
      () => game.state.transcript,
      ({ message }) => message,
    );
  }, attributes);

test("a file shows its names, comments and variations, and only then is the reader fetched", async () => {
  const site = await siteWith({ "game.pgn": PGN });
  const board = await hostOf(site, '<outflank-game mode="view" position="f5f4"></outflank-game>');
  await ready(board);
  expect(site.asked.filter((path) => /record/.test(path))).toEqual([]);

  expect(await change(board, { src: `${site.url}game.pgn` })).toBe("f5d6c3d3");
  expect(await board.part("score").innerText()).toMatch(/Ada.*Bo/s);
  expect(await board.part("moves").innerText()).toMatch(/Club night.*Before it.*<b>bold<\/b>/s);
  await board.button("2 d6!, White").click();
  await board.page.keyboard.press("ArrowDown");
  expect(await board.element.getByRole("status").textContent()).toMatch(/f6.*Diagonal\.$/);
  await board.page.keyboard.press("ArrowRight");
  expect(await board.transcript()).toBe("f5f6e6");
  expect(site.asked.filter((path) => /study|single|threads|analysis/.test(path))).toEqual([]);

  expect(await change(board, { mode: "study", ply: "2" })).toBe("f5d6");
  expect(await board.element.getByRole("textbox", { name: "Comment" }).inputValue()).toBe(
    "Not <b>bold</b>.",
  );
  await board.run((game) => game.removeAttribute("ply"));
  expect(await change(board, { mode: "puzzle" })).toBe("");
});

test("a src that is slow, missing or flawed", async () => {
  const held = [];
  const files = { slow: (response) => held.push(response), good: "f5f6", flawed: "1. f5 d6 2. a1" };
  const site = await siteWith(files);
  const board = await hostOf(site, `<outflank-game mode="view" src="${site.url}slow">`);
  await expect.poll(() => held).toHaveLength(1);
  await board.element.getByText("Loading…").first().waitFor();
  expect(await change(board, { src: `${site.url}good` })).toBe("f5f6");
  await expect.poll(() => held[0].destroyed).toBe(true);

  await board.run((game) => {
    window.log = [];
    game.addEventListener("outflank-error", ({ detail }) => log.push(detail.message));
  });
  expect(await change(board, { src: `${site.url}flawed` })).toBe("f5d6");
  expect(await board.part("notice").innerText()).toContain("move 3, a1, is illegal");
  expect(await change(board, { src: `${site.url}late` })).toMatch(/late.*downloaded.*404/);
  expect(await board.events()).toEqual([
    expect.stringContaining("a1"),
    expect.stringContaining("404"),
  ]);
  files.late = "f5f4";
  await board.button("Try again").click();
  await expect.poll(board.transcript).toBe("f5f4");
  expect(await board.part("notice").count()).toBe(0);
});

test("a script child may be parsed late, in pieces, or be set and changed by a framework", async () => {
  const site = await serveSite();
  let rest;
  const { url } = await serveSite({
    headers: {},
    intercept(request, response) {
      if (request.url !== "/") return false;
      response.setHeader("Content-Type", "text/html");
      response.write(`<!doctype html><script async type="module" src="${site.url}outflank.js"></script>
        <outflank-game mode="view" ply="3"><script type="text/plain">1. f5 {An unfinished`);
      rest = response;
      return true;
    },
  });
  const page = await newPage();
  await page.goto(url, { waitUntil: "commit" });
  const board = boardOn(page);
  await board.element.getByText("Loading…").first().waitFor();
  rest.end(" thought.} d6 2. c3 d3</script></outflank-game>");
  await board.element.getByText("An unfinished thought.", { exact: true }).waitFor();
  expect(await board.transcript()).toBe("f5d6c3");

  const transcripts = await page.evaluate(async () => {
    const game = document.body.appendChild(document.createElement("outflank-game"));
    const script = game.appendChild(document.createElement("script"));
    script.type = "text/plain";
    const shown = [];
    const look = () => game.ready.then(() => shown.push(game.state.transcript));
    game.setAttribute("mode", "view");
    script.append("f5f6e6");
    game.setAttribute("ply", "1");
    await look();
    script.firstChild.data = "f5f4e3";
    await look();
    game.setAttribute("ply", "2");
    script.text = "f5d6c3";
    await look();
    script.remove();
    await look();
    return shown;
  });
  expect(transcripts).toEqual(["f5", "f5f4e3", "f5d6", ""]);
});

test("with a storage key a reader's study wins, even if the file has gone, but a view is the author's", async () => {
  const files = { "game.pgn": PGN };
  const site = await siteWith(files);
  const markup = `<outflank-game mode="study" storage-key="k" src="${site.url}game.pgn"></outflank-game>`;
  const board = await hostOf(site, markup + markup.replace("study", "view"));
  const viewer = boardOn(board.page, board.page.locator("outflank-game").last());
  await Promise.all([ready(board), ready(viewer)]);
  await board.run((game) => game.play("c4"));
  await viewer.run((game) => game.undo());
  for (const [file, shown] of [
    [undefined, expect.stringContaining("404")],
    [PGN, "f5d6c3d3"],
  ]) {
    files["game.pgn"] = file;
    await board.page.reload();
    expect(await change(viewer, {})).toEqual(shown);
    expect(await change(board, {})).toBe("f5d6c3d3c4");
  }
});

test.for(["", 'sandbox="allow-scripts"'])(
  "no address makes a frame %s contact another origin",
  async (sandbox) => {
    const other = await siteWith({ "game.pgn": PGN });
    const moved = (to) => (response) => response.writeHead(302, { Location: to }).end();
    const site = await siteWith({
      "game.pgn": PGN,
      away: moved(`${other.url}game.pgn`),
      here: moved("game.pgn"),
    });
    const frame = `<iframe ${sandbox} src="${site.url}embed.html?mode=view&src=game.pgn"></iframe>`;
    const board = boardOn((await visit(await serveHost(frame))).frameLocator("iframe"));
    expect(await change(board, {})).toBe("f5d6c3d3");
    const { host } = new URL(other.url);
    for (const src of [`${other.url}game.pgn`, `//${host}/`, `/\\${host}/`, "data:,f5"]) {
      expect(await change(board, { src })).toContain("this page's own origin");
    }
    expect(await change(board, { src: "away" })).toContain("could not be downloaded");
    expect(await change(board, { src: "here" })).toMatch(
      sandbox ? "not be downloaded" : "f5d6c3d3",
    );
    expect(other.asked).toEqual([]);
  },
);

test("the manual's record and diagram; a diagram is a square picture, and no more", async () => {
  const site = await siteWith({});
  const page = await visit(await serveHost(fromManual("A diagram", site.url)));
  const board = boardOn(page);
  await ready(board);
  expect(await board.element.ariaSnapshot()).toMatch(
    /^- '?img "Reversi diagram\. Black: .* Numbered moves: 3 c3, 4 d3, 5 c4\. White to move\."'?$/,
  );
  expect(await board.canvas.boundingBox()).toEqual(await board.element.boundingBox());
  expect(await board.run((game) => game.play("f4"))).toBe(false);
  expect(site.asked.filter((path) => /wasm$/.test(path))).toEqual([expect.stringMatching("rules")]);

  await page.goto(await serveHost(fromManual("A game with notes", site.url)));
  await ready(board);
  expect(await board.part("moves").innerText()).toContain("The Tiger.");
  await expectAccessible(page);
});

test("what the Embed dialog writes is what its preview shows", async () => {
  const files = {};
  const site = await siteWith(files);
  const note = "</script><!--<script>alert(1)</script> & &#60; }";
  const fields = { v: 2, position: "f5d6c3", at: 4, black: 'A"da', white: "Bo", line1: "f6e6" };
  const page = await visit(`${site.url}#${new URLSearchParams({ ...fields, note4: note })}&end`);
  await expect.poll(boardOn(page).transcript).toBe("f5f6");
  await page.getByRole("button", { name: "Embed" }).click();
  const dialog = page.getByRole("dialog");
  const choose = (label, option) =>
    dialog.locator(".fields").getByRole("combobox", { name: label }).selectOption(option);
  const [preview, host] = [boardOn(dialog), await page.context().newPage()];
  const shown = async (board) => {
    await ready(board);
    const texts = ["score", "moves"].map((part) => board.part(part).textContent());
    const rotate = await board.element.getAttribute("rotate");
    return [await board.run((game) => game.record), rotate, ...(await Promise.all(texts))];
  };
  async function expectSame(framed) {
    const code = await dialog.getByLabel("Code", { exact: true }).inputValue();
    await host.goto(await serveHost(code));
    const embedded = await shown(boardOn(framed ? host.frameLocator("iframe") : host));
    expect(embedded).toEqual(await shown(preview));
    return embedded;
  }

  await preview.button("Options").click();
  await preview.button("Turn the board").click();
  await page.keyboard.press("Escape");
  expect(await expectSame()).toEqual([
    { position: "f5f6e6", ply: 2 },
    "90",
    expect.stringMatching(/A"da.*Bo/),
    expect.stringContaining(note),
  ]);
  await choose("Embed with", "Iframe");
  await choose("Start from", "The opening");
  expect((await expectSame(true))[0]).toEqual({ position: "f5d6c3", ply: 0 });

  await choose("Game record", "In a file");
  const saving = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "Download" }).click();
  const file = await saving;
  files[file.suggestedFilename()] = Buffer.concat(await (await file.createReadStream()).toArray());
  expect((await expectSame(true))[3]).toContain(note);

  await choose("Visitors", "Solve a puzzle");
  await choose("Answer", "The engine's");
  expect(await dialog.getByRole("alert").innerText()).toContain("nothing to solve");
  expect(await dialog.locator("textarea, outflank-game").count()).toBe(0);

  await dialog.getByRole("button", { name: "Close" }).click();
  for (let comments = 0; comments < 2; comments++) {
    await page.getByRole("textbox", { name: "Comment" }).fill("高".repeat(10_000));
    await boardOn(page).run((game) => game.undo());
  }
  await page.getByRole("button", { name: "Embed" }).click();
  await choose("Embed with", "Iframe");
  expect(await dialog.getByRole("alert").innerText()).toContain("too long for an iframe's address");
  expect(await dialog.locator("textarea").count()).toBe(0);
});
