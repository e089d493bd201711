import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { linkPreviews } from "../../scripts/previews.js";
import { ROOT } from "../../scripts/setup.js";

function tagsOf(page, site) {
  const tags = linkPreviews(site).transformIndexHtml(readFileSync(join(ROOT, page), "utf8"));
  return Object.fromEntries(tags.map(({ attrs }) => [attrs.property ?? attrs.name, attrs.content]));
}

test.for(["index.html", "lab.html", "puzzles.html"])(
  "a link to %s has a title and a picture",
  (page) => {
    const tags = tagsOf(page, "");
    expect(tags["og:title"]).toMatch(/^Outflank: /);
    expect(tags["og:description"]).toMatch(/\w\.$/);
    const picture = readFileSync(join(ROOT, "www/public", tags["og:image"]));
    expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
  },
);

test("the picture's address is whole once the site's is known", () => {
  for (const site of ["https://example.com/outflank", "https://example.com/outflank/"]) {
    expect(tagsOf("lab.html", site)["og:image"]).toBe("https://example.com/outflank/preview.png");
  }
  expect(() => linkPreviews("example.com")).toThrow("OUTFLANK_SITE_URL must start with https://");
});
