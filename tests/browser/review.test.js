// The review, its retries and the coach, with the real engine.
import { describe, expect, test } from "vitest";
import { Evaluator } from "../../www/analysis/evaluator";
import { Line } from "../../www/model/line";
import { randomFrom } from "../unit/support/boards.js";
import { randomGame } from "../unit/support/reasons.js";
import { fromMove, review, tournamentGame } from "../unit/support/reviews.js";
import { addBoard } from "./support/board.js";
import { newEngine } from "./support/engine.js";
import { DRAW, drawAfter } from "./support/games.js";
import { expectAccessible, openSite } from "./support/site.js";

const CORPUS = process.env.OUTFLANK_CORPUS;

const move = (board, name) => board.element.getByRole("button", { name });
const cell = (board, name) => board.element.getByRole("gridcell", { name });

/** The product's code runs here, and asks an engine in the browser. */
async function evaluatorOn(options) {
  const { analyse } = await newEngine(options);
  const engine = { threads: 2, analyse: ({ signal: _, ...asked }) => analyse(asked) };
  return new Evaluator(engine, new AbortController().signal);
}

describe.skipIf(!CORPUS)("in the tournament games of 2021", () => {
  /** Reviews some moves, and retries each mark of the first one's side with both of its moves. */
  async function retryEach(number, first, last) {
    const game = fromMove(tournamentGame(number), first).at(last - first + 1);
    const side = game.plies[0].toMove;
    const board = await addBoard(`mode="study" review human="${side}" position="${game.position}"`);
    await board.button("Report").click();
    await board.element.getByRole("row", { name: /^Discs lost/ }).waitFor();
    await board.button("Cancel").waitFor({ state: "detached" });
    // A rule of the game's own style sheet with the same class would squash the columns.
    const table = board.element.getByRole("table");
    expect(await table.evaluate((it) => getComputedStyle(it).display)).toBe("table");
    const marks = [];
    for (const marked of await board.element.locator(`.move.${side}[data-grade]`).all()) {
      await marked.click();
      marks.push((await board.element.locator(".advice").innerText()).match(/\b[a-h]\d\b/g));
    }
    expect(marks.length).toBeGreaterThan(0);
    const kept = () => board.element.locator(".outcome").getAttribute("data-right");
    const refusals = [];
    for (const [square, better] of marks) {
      await board.button(refusals.length ? "Next mistake" : "Retry my mistakes").click();
      await board.click(square);
      expect(await kept()).toBe("false");
      refusals.push(await board.status());
      await board.button("Try again").click();
      await board.click(better);
      expect(await kept()).toBe("true");
    }
    return refusals;
  }

  test("a retry agrees with whatever is marked in game 41 from move 17, g6", async () => {
    for (const refusal of await retryEach(41, 17, 27)) expect(refusal).toContain("There is better");
  });

  test("a retry refuses game 1, move 48, g2, which wins by 8 discs less", async () => {
    const [refusal] = await retryEach(1, 48, 60);
    expect(refusal).toContain("g2 keeps the win, but costs 8 discs.");
  });
});

test("a review is the same on one thread as on two", async () => {
  const game = Line.read(drawAfter(14));
  const one = await review(await evaluatorOn(), game);
  expect(await review(await evaluatorOn({ isolated: true, threads: 2 }), game)).toEqual(one);
});

test("one tap after a lopsided game shows the three moves that cost most", async () => {
  const site = await openSite("", { viewport: { width: 390, height: 664 } });
  // White has three corners already.
  const start = randomGame(randomFrom(8)).at(42);
  await site.set("position", start.current.position);
  await site.set("playouts", "20000");
  await site.playOut("black");
  await site.press("Review");
  const coach = site.element.getByRole("region", { name: "Coach" });
  const moments = coach.getByRole("button", { name: /^Move \d+$/ });
  await coach.getByText("Best line").waitFor();
  expect(await moments.count()).toBe(3);
  const chosen = await moments.allInnerTexts();
  const next = site.page.getByRole("button", { name: "Next game" });
  for (const [index, moment] of (await moments.all()).entries()) {
    await moment.click();
    expect(await next.isVisible()).toBe(index === 2);
    const said = await coach.innerText();
    const [, played, better] = said.match(
      /(\w\d) cost \d+ discs in the final score\.\s+(\w\d) was better/,
    );
    const { legal, toMove } = await site.state();
    expect([toMove, legal]).toEqual(["black", expect.arrayContaining([played, better])]);
    await cell(site, new RegExp(`^${played},.*the move that was played`)).waitFor();
    await cell(site, new RegExp(`^${better},.*hint`)).waitFor();
  }
  await expectAccessible(site.page);
  await site.button("End").click();
  await site.button("Start").click();
  expect(await coach.count()).toBe(0);

  for (const leave of [() => site.press("Play"), () => site.press("Play").then(site.reload)]) {
    await leave();
    await site.press("Review");
    await coach.getByText("Best line").waitFor();
    expect(await moments.allInnerTexts()).toEqual(chosen);
  }
  await site.button("Close the coach").click();
  await site.button("Report").click();
  await site.button("Coach").click();
  await moments.last().click();
  await next.press("Enter");
  await expect.poll(site.state).toMatchObject({ score: [2, 2], over: false });
  expect(await site.status()).toContain("Your move");
});

test("Solve shows its progress, stops, and says when it will not finish", async () => {
  const board = await addBoard('mode="study" show-search position="f5d6c3d3c4f4c5b4"');
  const controls = () => board.part("controls").innerText();
  await expect.poll(controls).toMatch(/Tiger.*(Depth \d+|opening book)/s);
  await board.button("Solve").dblclick();
  await expect
    .poll(controls)
    .toMatch(/Solving: \d+ s, depth [1-9].*52 empty squares.*unlikely to finish/s);
  await board.element.getByRole("progressbar", { name: "Solving progress" }).waitFor();
  await board.button("Stop").press("Enter");
  expect(await controls()).not.toContain("Solving");

  // In one step, or the analysis that starts by itself might settle the position first.
  await board.run(async (game, position) => {
    game.setAttribute("position", position);
    await game.ready;
    game.shadowRoot.querySelector(".depth button:last-child").click();
  }, drawAfter(44));
  await expect.poll(controls).toMatch(/exact.*Solved to the end/s);
  expect(await cell(board, /exact/).count()).toBe(1);
  expect(await board.button("Solve").isEnabled()).toBe(false);
  await board.button("Deeper").click();
  const { legal } = await board.state();
  await expect.poll(() => cell(board, /exact/).count()).toBe(legal.length);
});

describe.for([320, 390])("on a phone %i px wide", (width) => {
  const viewport = { width, height: width + 260 };

  /** Random moves, some of which lose tens of discs. */
  async function reviewed() {
    const game = fromMove(randomGame(randomFrom(2)), 45);
    const site = await openSite(`#position=${game.position.replaceAll(" ", "+")}`, {
      viewport,
      hasTouch: true,
    });
    await site.button("Review game").press("Enter");
    await site.element.getByRole("slider", { name: "Graph of the game" }).waitFor();
    return site;
  }

  const isInSight = (locator) =>
    locator.evaluate((one) => {
      const { x, y, width, height } = one.getBoundingClientRect();
      return one.contains(one.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    });

  test("a tapped move's advice and buttons stay in sight, and the better move is on its own board", async () => {
    const site = await reviewed();
    await site.element.getByRole("switch", { name: "Analysis" }).tap();
    await site.element.locator(".move[data-grade]").last().tap();
    const advice = move(site, /was better/);
    expect([await isInSight(advice), await isInSight(site.button("More"))]).toEqual([true, true]);
    const [better] = (await advice.innerText()).split(" ");
    expect(await cell(site, new RegExp(`^${better},.*hint`)).count()).toBe(0);
    await site.button("Previous").tap();
    await cell(site, new RegExp(`^${better},.*hint`)).waitFor();
    await site.button("Next").tap();
    await advice.tap();
    await site.button("More").tap();
    for (const name of ["Make main line", "Delete variation"])
      expect(await isInSight(site.button(name))).toBe(true);
  });

  test("every control is 44 px tall, and no move's words touch the next", async () => {
    const site = await reviewed();
    const short = () =>
      site.element
        .locator(".panel :is(button, input, select, textarea):visible")
        .evaluateAll((all) =>
          all.filter((one) => one.offsetHeight < 44).map((one) => one.outerHTML),
        );
    await site.element.locator(".move[data-grade]").first().tap();
    await site.element.locator(".best-line").waitFor();
    expect(await short()).toEqual([]);
    await site.button("Notes").tap();
    expect(await short()).toEqual([]);
    await site.button("Report").tap();
    await site.button("Coach").tap();
    await site.element.getByText("Best line").waitFor();
    expect(await short()).toEqual([]);

    const spare = await move(site, /^\d+ \w\d\?\? −\d\d/).evaluateAll((all) =>
      all.map(
        (one) =>
          one.getBoundingClientRect().right - one.lastElementChild.getBoundingClientRect().right,
      ),
    );
    expect(spare.length).toBeGreaterThan(0);
    expect(Math.min(...spare)).toBeGreaterThanOrEqual(3);
  });
});

test("the study's board turns, and numbers its discs", async () => {
  const board = await addBoard(`mode="study" position="${DRAW}" ply="4"`);
  const plain = await board.picture();
  await board.set("show-numbers", "");
  await expect.poll(board.picture).not.toBe(plain);
  await board.set("rotate", "180");
  await board.click("c5");
  expect(await board.transcript()).toBe(drawAfter(5));
});
