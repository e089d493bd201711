import { expect, test } from "vitest";
import { openBoard } from "./support/board.js";
import { openSite } from "./support/site.js";

test("the site follows the browser's language, down to a file's errors", async () => {
  const site = await openSite("", { locale: "ja-JP" });
  expect(await site.status()).toContain("あなたの番です。");
  await site.press("検討");
  await site.element.getByRole("switch", { name: "解析" }).waitFor();
  expect(await site.page.getAttribute("html", "lang")).toBe("ja");
  await site.button("その他").click();
  await site.press("開く");
  await site.dialog.getByRole("textbox").fill("ｆ５ｄ６ａ１");
  await site.inDialog("開く").click();
  const alert = await site.dialog.getByRole("alert").innerText();
  expect(alert).toContain("3手目のa1は打てません。");
  expect(alert.replaceAll(/[a-h][1-8]/g, "")).not.toMatch(/[a-z]/);
});

test("lang wins over the browser's language, and can change", async () => {
  const board = await openBoard('lang="en"', { locale: "ja" });
  expect(await board.status()).toContain("Your move.");
  await board.set("lang", "ja-JP");
  await expect.poll(board.status).toContain("あなたの番です。");
});

test("English stands in for a table that cannot be downloaded", async () => {
  const intercept = ({ url }, response) => /\/ja-/.test(url) && response.writeHead(503).end();
  const board = await openBoard('lang="ja"', { intercept });
  expect(await board.status()).toContain("Your move.");
});
