// What showing the playouts costs a search, and the frames that the page draws meanwhile, in Chromium.
// docs/inside/performance.md has the figures.
// Usage: npm run build && node scripts/bench/playouts.js [ROUNDS] [PLAYOUTS]
import { onSite } from "./site.js";
import { median, row } from "./table.js";

const [rounds = 15, playouts = 1_000_000] = process.argv.slice(2).map(Number);

/**
 * Runs in the page: the engine opens a game, with or without the playouts and the forecast on show.
 * @param {import("../../www/element").OutflankGame} game
 * @param {{ isShown: boolean, playouts: number }} trial
 */
async function openGame(game, { isShown, playouts }) {
  await game.ready;
  game.setAttribute("human", "both");
  game.setAttribute("playouts", `${playouts}`);
  game.toggleAttribute("show-search", isShown);
  game.toggleAttribute("show-forecast", isShown);
  game.newGame();
  // The last trial's discs turn back first.
  await new Promise((resolve) => setTimeout(resolve, 500));

  let isSearching = true;
  game.addEventListener("outflank-move", () => (isSearching = false), { once: true });
  const start = await new Promise(requestAnimationFrame);
  game.setAttribute("human", "white");
  let [frames, now] = [0, start];
  for (; isSearching; frames++) now = await new Promise(requestAnimationFrame);
  const { playouts: played = 0, ms = 0 } = game.lastSearch ?? {};
  const boards = game.shadowRoot?.querySelectorAll('[part="search"] button').length;
  return { rate: (1000 * played) / ms, fps: (1000 * frames) / (now - start), boards };
}

await onSite(async (page) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 1366, height: 768 });
  /** @param {boolean} isShown */
  const trial = (isShown) =>
    page.locator("outflank-game").evaluate(openGame, { isShown, playouts });
  await trial(true);
  const results = [];
  for (let round = 0; round < rounds; round++) {
    const isShownFirst = round % 2 === 0;
    const [first, second] = [await trial(isShownFirst), await trial(!isShownFirst)];
    results.push(
      isShownFirst ? { shown: first, hidden: second } : { shown: second, hidden: first },
    );
  }

  console.log(`Searches of ${playouts} guided playouts; medians of ${rounds} interleaved rounds`);
  row("", "playouts/s", "frames/s", "boards");
  for (const way of /** @type {const} */ (["hidden", "shown"])) {
    const trials = results.map((result) => result[way]);
    const [rate, fps] = [trials.map(({ rate }) => rate), trials.map(({ fps }) => fps)].map(median);
    row(way, rate?.toFixed(0), fps?.toFixed(1), trials[0]?.boards);
  }
  const ratios = results.map(({ shown, hidden }) => shown.rate / hidden.rate);
  const [middle, low, high] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
  console.log(`Shown over hidden: ${middle.toFixed(3)} (${low.toFixed(3)} to ${high.toFixed(3)})`);
});
