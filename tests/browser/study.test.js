import { expect, test } from "vitest";
import { tournamentPgn } from "../unit/support/reviews.js";
import { addBoard, boardOn, embed, openBoard } from "./support/board.js";
import { DRAW, drawAfter, WIPEOUT } from "./support/games.js";
import { visit } from "./support/pages.js";
import { margins } from "./support/referee.js";
import { expectAccessible, listed, openSite, siteOn } from "./support/site.js";

const CORPUS = process.env.OUTFLANK_CORPUS;

/** A game of 60 moves, and the solved blunder on which it turned. */
const GAME = CORPUS
  ? {
      pgn: tournamentPgn(30),
      turn: { ply: 54, side: "White", played: "h4", discs: 24, better: "b6" },
    }
  : {
      pgn: `[Event "Open <b>2021</b>"]\n[Black "Ada"]\n[White "高梨 & co"]\n${DRAW}`,
      turn: { ply: 57, side: "Black", played: "h2", discs: 6, better: "b1" },
    };

const move = (board, name) => board.element.getByRole("button", { name });

/** What the squares say of each move's value. */
async function values(board) {
  const cells = board.element.getByRole("gridcell", { name: /exact|estimate/ });
  const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  return Object.fromEntries(
    labels.map((label) => [label.slice(0, 2), label.match(/\S+ (exact|estimate)/)[0]]),
  );
}

test(`paste ${CORPUS ? "a tournament" : "a"} game, review it, retry a mistake, and share it`, async () => {
  const { ply, side, played, discs, better } = GAME.turn;
  const site = await openSite();
  const here = async () => (await site.record()).ply;
  await site.bring("paste", GAME.pgn);
  await site.button("Review game").click();
  await site.button(`The game turned on move ${ply}, ${played}.`).click();
  const record = await site.record();
  expect([record.position.length, record.ply]).toEqual([120, ply]);
  expect(await site.part("controls").innerText()).toContain(
    `${played} was a blunder. It cost ${discs} discs. ${better} was better.`,
  );
  await move(site, `${ply} ${played}?? −${discs}, ${side}, blunder`).waitFor();
  await expectAccessible(site.page);

  await site.element.getByRole("slider", { name: "Graph of the game" }).click();
  expect(await here()).toBe(30);

  await site.button(`as ${side}`).click();
  while ((await here()) !== ply - 1) await site.button("Next mistake").click();
  await expect.poll(site.status).toContain(`${side} to play and win.`);
  await site.click(better);
  await expect.poll(site.status).toMatch(new RegExp(`${better} is best|Solved`));
  await site.button("Done").click();
  expect(await site.record()).toEqual(record);

  await site.choose("Share");
  const link = await site.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  const fresh = siteOn(await visit(link));
  await expect.poll(fresh.record).toEqual(record);
  const [, white] = GAME.pgn.match(/White "(.*)"/);
  await expect.poll(() => fresh.part("score").innerText()).toContain(white);
});

test("variations are kept, stepped through, promoted and deleted", async () => {
  const board = await openBoard('mode="study" position="f5d6c3"');
  const { keyboard } = board.page;
  await move(board, "1 f5").click();
  await board.click("f6");
  await board.click("e6");
  expect(await listed(board)).toEqual(["1 f5", "2 d6", "2 f6", "3 e6", "3 c3"]);
  for (const [key, transcript] of [
    ["ArrowLeft", "f5f6"],
    ["ArrowUp", "f5d6"],
    ["End", "f5d6c3"],
    ["Home", ""],
    ["ArrowRight", "f5"],
  ]) {
    await keyboard.press(key);
    expect(await board.transcript()).toBe(transcript);
  }
  await board.click("f6");
  expect(await board.run((game) => game.record)).toEqual({ position: "f5f6e6", ply: 2 });
  await (await board.item("Make main line")).press("Enter");
  await keyboard.press("ArrowDown");
  await board.more("Delete variation");
  expect(await listed(board)).toEqual(["1 f5", "2 f6", "3 e6"]);
  expect(board.page.workers()).toEqual([]);
});

test("a double click on Delete takes one move, and presses nothing under the menu", async () => {
  const board = await addBoard('mode="study" position="f5d6c3d3"');
  await (await board.item("Delete from here")).dblclick();
  expect(await board.run((game) => game.record)).toEqual({ position: "f5d6c3", ply: 3 });
});

test("analysis values every legal move, exactly near the end, however the position came", async () => {
  const board = await addBoard('mode="study" show-search');
  const guess = expect.stringMatching(/^[+−]?[\d.]+ estimate$/);
  await expect.poll(() => values(board)).toEqual({ d3: guess, c4: guess, f5: guess, e6: guess });
  expect(await board.status()).toContain("estimate");

  await board.set("position", drawAfter(52));
  await board.click("a1");
  const state = await board.state();
  const exact = ([square, margin]) => [
    square,
    `${margin > 0 ? "+" : ""}${margin} exact`.replace("-", "−"),
  ];
  const truth = Object.fromEntries(Object.entries(margins(state)).map(exact));
  await expect.poll(() => values(board)).toEqual(truth);
  await expect.poll(board.status).toMatch(/^A draw exact\s+g2/);

  const other = await openBoard(`mode="study" show-search position="${state.board} O"`);
  await expect.poll(() => values(other)).toEqual(truth);
  await other.element.getByRole("switch", { name: "Analysis" }).click();
  expect(await values(other)).toEqual({});
});

test("a review can be cancelled, and says why when the engine cannot be had", async () => {
  let failing = true;
  const intercept = ({ url }, response) =>
    failing && /analysis.*wasm/.test(url) && response.writeHead(503).end();
  const board = await openBoard(`mode="study" review position="${DRAW}"`, { intercept });
  expect(await board.part("notice").innerText()).toMatch(/download/);
  await board.button("Cancel").click();
  expect(await board.element.getByRole("progressbar").count()).toBe(0);

  failing = false;
  await board.set("ply", "50");
  await board.set("position", `${(await board.state()).board} X ${drawAfter(60).slice(100)}`);
  await board.set("ply", "");
  await board.element.getByRole("slider", { name: "Graph of the game" }).waitFor();
  await move(board, "7 h2?? −6, Black, blunder").waitFor();
  await move(board, "6 g2 −4, White").waitFor();
});

test("a puzzle says when the result is given up, defends, and shows its solution", async () => {
  const board = await addBoard(`mode="puzzle" position="${DRAW}" ply="54"`);
  await expect.poll(board.status).toContain("Black to play and win.");
  expect(await board.run((game) => [game.undo(), game.redo()])).toEqual([false, false]);
  await board.click("b1");
  await expect.poll(board.status).toMatch(/b1 gives up the win.*White wins by 4/s);
  await expectAccessible(board.page);

  await board.button("Try again").click();
  const bestMove = async () => {
    const [[square]] = Object.entries(margins(await board.state())).sort((a, b) => b[1] - a[1]);
    await board.click(square);
  };
  expect((await board.playOut("black", bestMove)).score).toEqual([33, 31]);
  await expect.poll(board.status).toContain("Solved");

  await board.button("Solution").click();
  await expect.poll(board.status).toMatch(/g3 is best.*Black wins by 2 with best play/s);
  await board.page.keyboard.press("End");
  expect((await board.state()).score).toEqual([33, 31]);
});

test("a puzzle beyond the solver's reach is judged by an estimate, and says so", async () => {
  const board = await addBoard('mode="puzzle" position="f5d6"');
  await expect.poll(board.status).toContain("Find the best move for Black.");
  await board.exchange();
  expect(await board.status()).toContain("Estimated lead");
  await board.button("Solution").click();
  await expect.poll(board.status).toMatch(/^.. is best.*Estimated lead/s);
  await board.set("mode", "play");
  await board.part("playouts").waitFor();
});

test("an embedded record is read on a phone, and its author's line answers a puzzle", async () => {
  const record = `[Event "Club night"]\n[Black "Ada"]\n
    {Intro} f5 d6 {Play the <b>Tiger</b>} c3 (c5 {Another opening} f4) d3 c4 {The end} *`;
  const script = `<script type="text/plain">${record}</script>`;
  const markup = `<outflank-game mode="study">${script}</outflank-game>`;
  const board = boardOn(await embed(markup, { viewport: { width: 360, height: 640 } }));
  const { element } = board;
  const moves = element.getByRole("navigation", { name: "Moves" });
  expect(await moves.innerText()).toMatch(/Club night.*Intro.*Another opening/s);
  const [notes, last] = [element.locator(".notes"), moves.getByText("The end")];
  const bottom = (part) => part.boundingBox().then(({ y, height }) => Math.round(y + height));
  expect(await bottom(last)).toBeLessThanOrEqual(await bottom(notes));

  const asked = [];
  board.page.on("request", (request) => asked.push(request.url()));
  await board.set("mode", "puzzle");
  await board.set("ply", "2");
  await element.getByText("Play the <b>Tiger</b>", { exact: true }).waitFor();
  await board.click("c5");
  expect(await board.part("controls").innerText()).toMatch(
    /c5 is not the answer.*Another opening/s,
  );
  await expectAccessible(board.page);
  await board.button("Try again").click();
  await board.click("c3");
  await board.turnOf("black");
  await board.click("c4");
  expect(await board.part("controls").innerText()).toMatch(/Solved.*The end/s);
  await board.button("Solution").click();
  await board.page.keyboard.press("End");
  await board.page.keyboard.press("Home");
  expect(await board.run((game) => game.record)).toEqual({ position: "f5d6c3d3c4", ply: 2 });
  expect(asked.filter((url) => /single|threads|analysis.*wasm/.test(url))).toEqual([]);

  await board.run(
    (game, text) => (game.firstElementChild.textContent = text),
    `[Event "Short"]\n\n${WIPEOUT} {Ouch} *`,
  );
  await board.set("ply", "9");
  await expect
    .poll(() => board.part("controls").innerText())
    .toMatch(/nothing left to solve.*Ouch/s);
});

test("a study is drilled by keyboard and by double taps, and is left as it was", async () => {
  const site = await openSite("", { viewport: { width: 390, height: 664 } });
  const { page, element } = site;
  const asked = (transcript) => expect.poll(site.transcript).toBe(transcript);
  await site.bring("paste", '[Event "Tiger"]\n\nf5 d6 {Now c3} (f6 e6) c3 *');
  await (await site.item("Drill")).dblclick();
  await page.keyboard.press("Enter");
  await element.getByRole("gridcell", { name: "f5, empty, legal move" }).press("Enter");
  await asked("f5d6");
  expect(await element.locator(".game").ariaSnapshot()).not.toMatch(/Now c3|estimate|hint|f6 e6/);

  await site.click("c5", "dblclick");
  await element.getByRole("gridcell", { name: /^c3.*the study's move/ }).waitFor();
  expect(await site.part("controls").innerText()).toMatch(/c5 is not in.*1 to repeat.*Now c3/s);
  await expectAccessible(page);
  await page.goBack();
  await site.button("New game").waitFor();
  await page.goForward();
  await site.button("Show move").waitFor();
  await site.click("c3");
  await page.keyboard.press("Enter");
  await asked("f5f6");
  await site.click("e6");
  await site.button("Next line").dblclick();
  await asked("f5d6");
  await element.locator("td:focus").waitFor();
  await site.click("c3");
  expect(await site.status()).toMatch(/Drill complete.*2 of 3 moves right the first time/s);

  await site.button("Done").dblclick();
  expect(await site.record()).toEqual({ position: "f5d6c3", ply: 3 });
  await site.more("Drill");
  await site.reload();
  await expect.poll(() => listed(site)).toEqual(["1 f5", "2 d6", "2 f6", "3 e6", "3 c3"]);
});

test("a mode that cannot be downloaded says so", async () => {
  const intercept = ({ url }, response) => /puzzle/.test(url) && response.writeHead(503).end();
  const board = await openBoard('mode="puzzle"', { intercept });
  expect(await board.part("error").innerText()).toContain("could not be downloaded");
});

test("play from any point, and go back to the study or to the last game", async () => {
  const site = await openSite("", { viewport: { width: 390, height: 664 } });
  await site.set("playouts", "10");
  await site.exchange();
  const before = await site.turnOf("black");
  await site.bring("paste", "f5d6c3d3");
  await move(site, "3 c3").click();
  await site.more("Play from here");
  expect(await site.state()).toMatchObject({ transcript: "f5d6c3", toMove: "white" });
  expect(await site.status()).toContain("Your move");

  await site.page.goBack();
  await expect.poll(site.record).toEqual({ position: "f5d6c3d3", ply: 3 });
  await site.press("Play");
  await site.button("Back to last game").click();
  expect(await site.state()).toEqual(before);
  expect(await site.status()).toContain("Your move");
});
