// Takes the README's picture: the site in mid-game, with the playouts behind the engine's last move.
// Usage: npm run build && node scripts/screenshot.js
import { join } from "node:path";
import { onSite } from "./bench/site.js";
import { ROOT } from "./setup.js";

const POSITION = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6f3f6f7g4e7";

await onSite(async (page) => {
  await page.setViewportSize({ width: 1060, height: 700 });
  await page.locator("outflank-game").evaluate((game, position) => {
    game.setAttribute("playouts", "50");
    game.setAttribute("position", position);
  }, POSITION);
  await page.getByText("White played 50 games to the end.").first().waitFor();
  await page.screenshot({ path: join(ROOT, "docs/screenshot.png") });
});
