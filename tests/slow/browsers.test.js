import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { fromManual, serveHost, serveSite } from "../browser/support/hosts.js";
import { expectLegal } from "../browser/support/referee.js";
import { blockedFrame, sandboxedFrame, WAYS } from "../browser/support/ways.js";
import {
  searchLong,
  sharesMemory,
  someWorkerHasAnswered,
  watchWorkers,
} from "../browser/support/workers.js";
import { firefox, webkit } from "./drivers.js";

// WebKitGTK has no shared memory even when isolated, unless a setting turns it on for every page.
const BROWSERS = [
  ["Firefox", firefox, (sharedIn) => sharedIn.includes("firefox")],
  ["WebKit", webkit, () => false],
  ["WebKit with shared memory", () => webkit({ JSC_useSharedArrayBuffer: "1" }), () => true],
];

describe.each(BROWSERS)("%s", (name, launch, shares) => {
  let browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  const state = () => browser.run(() => document.querySelector("outflank-game")?.state);
  const threads = () =>
    browser.run(() => document.querySelector("outflank-game").lastSearch.threads);

  async function blacksTurn() {
    await expect.poll(state).toSatisfy((now) => now?.over || now?.toMove === "black");
    return state();
  }

  test.for(WAYS)("%s", async ([, sharedIn, open, framed]) => {
    await browser.open(await open(), framed);
    await blacksTurn();
    await browser.run(() => document.querySelector("outflank-game").play("c3"));
    expect((await blacksTurn()).transcript).toMatch(/^f5d6c3..$/);
    expect(await threads()).toBeGreaterThan(1);
    expect(await browser.run(sharesMemory)).toBe(shares(sharedIn));
    await browser.run(() => {
      const game = document.querySelector("outflank-game");
      game.setAttribute("ms", "50");
      game.setAttribute("engine-style", "master");
      game.play(game.state.legal[0]);
    });
    await expect
      .poll(() => browser.run(() => document.querySelector("outflank-game").lastSearch.style))
      .toBe("master");
  });

  test.for(WAYS.filter(([, sharedIn]) => !shares(sharedIn)))(
    "%s: playout workers answer by message",
    async ([, , open, framed]) => {
      await browser.open(await open(), framed);
      await blacksTurn();
      await browser.run(() => document.querySelector("outflank-game").play("c3"));
      await blacksTurn();
      await browser.run(watchWorkers);
      await browser.run(searchLong);
      await expect.poll(() => browser.run(someWorkerHasAnswered)).toBe(true);
    },
  );

  test.for([8, 16])("%i threads run exactly the playouts asked for", async (threads) => {
    const { url } = await serveSite();
    await browser.open(await serveHost(""));
    await browser.run(`() => void import("${url}engine.js").then(async ({ createEngine }) => {
      const engine = await createEngine({ threads: ${threads} });
      const { playouts, moves } = await engine.search({ playouts: 2_000_001 });
      window.counts = [engine.threads, playouts, moves.reduce((sum, it) => sum + it.playouts, 0)];
    })`);
    const counts = () => browser.run(() => window.counts);
    await expect.poll(counts).toEqual([threads, 2_000_001, 2_000_001]);
  });

  // Firefox tells a page no reason, so the test changes that one thing and sees the frame load.
  test("isolated page, iframe with no headers: blocked for the lack of COEP and CORP", async () => {
    const { url, answers, allow } = await blockedFrame();
    await browser.open(url, true);
    await expect.poll(() => answers).toEqual([["/embed.html", 200]]);
    expect(await browser.run(() => document.title)).not.toBe("Reversi");
    allow();
    await browser.open(`${url}?again`, true);
    expect(await blacksTurn()).toMatchObject({ transcript: "f5d6" });
  });

  test("a sandboxed iframe with our headers plays, or in WebKit says what it needs", async () => {
    await browser.open(await sandboxedFrame(), true);
    await blacksTurn();
    await browser.run(() => document.querySelector("outflank-game").play("c3"));
    const shown = () =>
      browser.run(() => document.querySelector("outflank-game").shadowRoot.textContent);
    await expect.poll(shown).toContain(name === "Firefox" ? "Your move." : "allow-same-origin");
  });

  test("a record shows its comments, and a diagram is a square", async () => {
    const { url } = await serveSite();
    const markup = ["A game with notes", "A diagram"].map((heading) => fromManual(heading, url));
    await browser.open(await serveHost(markup.join("")));
    const shown = () =>
      browser.run(() => {
        const [record, diagram] = document.querySelectorAll("outflank-game");
        const box = diagram.shadowRoot?.querySelector("canvas")?.getBoundingClientRect();
        return [record.shadowRoot?.textContent, box?.width, box?.height];
      });
    await expect.poll(shown).toEqual([expect.stringContaining("The Tiger."), 320, 320]);
  });

  test("boards are as high as their controls, and one that is in view can be watched", async () => {
    const { url } = await serveSite();
    const watched = '<outflank-game controls="none" human="none" style="width: 200px">';
    const markup = `${watched}</outflank-game>${fromManual("Choosing the controls", url)}`;
    await browser.open(await serveHost(markup));
    await expect.poll(async () => (await state())?.transcript).toMatch(/^(..){2}/);
    const heights = () =>
      [...document.querySelectorAll("outflank-game")].map((game) => game.offsetHeight);
    expect(await browser.run(heights)).toEqual([200, 468, 360]);
  });

  test("a move made just before the site is left is there when it opens again", async () => {
    const { url } = await serveSite();
    await browser.open(url);
    await blacksTurn();
    await browser.run(() => {
      const game = document.querySelector("outflank-game");
      game.setAttribute("human", "both");
      game.play("f5");
    });
    await browser.open(`${url}?again`);
    await expect.poll(state).toMatchObject({ transcript: "f5" });
  });

  test("a file is read and explored, beside a board that shows its discs", async () => {
    await browser.open(`${(await serveSite()).url}#position=f5`);
    const press = (name) =>
      expect
        .poll(() =>
          browser.run(`(() => {
            const roots = [document.querySelector("outflank-game")?.shadowRoot, document];
            const all = roots.flatMap((root) => [...(root?.querySelectorAll("button") ?? [])]);
            const button = all.findLast((it) => it.textContent === "${name}");
            button?.click();
            return !!button;
          })`),
        )
        .toBe(true);
    await press("More");
    await press("Open");
    await expect.poll(() => browser.run(() => !!document.querySelector("[type=file]"))).toBe(true);
    await browser.run(() => {
      const [input, data] = [document.querySelector("[type=file]"), new DataTransfer()];
      data.items.add(new File(['[Black "Ann"] f5 d6 1-0\n[Black "Bo"] f5 f6 0-1\n'], "club.pgn"));
      input.files = data.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
    await press("Explore");
    const explored = () => browser.run(() => document.querySelector(".explorer")?.textContent);
    await expect.poll(explored).toMatch(/(?=.*Ann)(?=.*Bo)/);
    const reds = () =>
      browser.run(() => {
        const canvas = document.querySelector("outflank-game").shadowRoot.querySelector("canvas");
        const at = (line) => (line * canvas.width) / 8;
        return [3.5, 4.5].map(
          (x) => canvas.getContext("2d").getImageData(at(x), at(3.5), 1, 1).data[0],
        );
      });
    // The canvas is drawn in the next frame.
    const discs = () => reds().then(([white, black]) => [white > 200, black < 50]);
    await expect.poll(discs).toEqual([true, true]);
  });

  test("a whole game by clicking, isolated by the service worker", async () => {
    await browser.open((await serveSite({ headers: {} })).url);
    await expect.poll(() => browser.run(() => crossOriginIsolated)).toBe(true);
    let now = await blacksTurn();
    while (!now.over) {
      const { x, y, width } = await browser.run(() => {
        const canvas = document.querySelector("outflank-game").shadowRoot.querySelector("canvas");
        return canvas.getBoundingClientRect().toJSON();
      });
      const centre = (line) => ((line + 0.5) * width) / 8;
      const [file, rank] = now.legal[0];
      await browser.click(
        Math.round(x + centre("abcdefgh".indexOf(file))),
        Math.round(y + centre(rank - 1)),
      );
      await expect.poll(state).not.toMatchObject({ transcript: now.transcript });
      now = await blacksTurn();
    }
    expectLegal(now);
    expect(await browser.run(sharesMemory)).toBe(shares(["firefox"]));
  });
});
