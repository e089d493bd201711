// Draws the picture for links to the site: a board, and the playouts that chose its last move.
// Usage: npm run build && node scripts/preview-picture.js
import { join } from "node:path";
import { onSite } from "./bench/site.js";
import { ROOT } from "./setup.js";

const POSITION = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6f7g4e7";

await onSite(async (page) => {
  await page.locator("outflank-game").evaluate((game, position) => {
    game.setAttribute("playouts", "20");
    game.setAttribute("position", position);
  }, POSITION);
  const playouts = page.locator('[part="search"] svg');
  await playouts.nth(19).waitFor();
  const boards = await playouts.evaluateAll((all) => all.map((board) => board.outerHTML));
  const cells = await page
    .getByText("Your move.")
    .first()
    .evaluate((words) => {
      const { host } = /** @type {ShadowRoot} */ (words.getRootNode());
      return /** @type {import("../www/element").OutflankGame} */ (host).state.board;
    });
  const squares = [...cells].map((cell) => `<i class="${cell}"></i>`);

  await page.goto("about:blank");
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.setContent(`<style>
    body { display: grid; grid-template: auto 1fr / 550px 1fr; gap: 0 44px; height: 550px; margin: 40px;
      background: #191b1a; color: #e6e8e5; font: 600 72px / 1 Inter, "Noto Sans", "Liberation Sans", sans-serif }
    main { grid-row: span 2; display: grid; grid-template: repeat(8, 1fr) / repeat(8, 1fr); gap: 2px;
      overflow: hidden; border-radius: 12px; background: #22634a }
    i { display: grid; background: #2f805d }
    i::after { content: ""; margin: 6px; border-radius: 50% }
    .X::after { background: #17191b }
    .O::after { background: #f7f6f1 }
    small { display: block; margin-top: 6px; color: #62c496; font-size: 27px }
    div { display: grid; grid-template-columns: repeat(5, 102px); gap: 4px; align-content: end }
    svg { border-radius: 6px; background: #2f805d; stroke-width: 0.88; stroke-linecap: round }
    .black { stroke: #17191b }
    .white { stroke: #f7f6f1 }
    </style><main>${squares.join("")}</main>
    <header>Outflank<small>Reversi that shows its playouts</small></header><div>${boards.join("")}</div>`);
  await page.screenshot({ path: join(ROOT, "www/public/preview.png") });
});
