// The links between the manual's pages, and the places where code names one.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { MANUAL } from "../browser/support/hosts.js";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const tokensOf = (file) => new MarkdownIt().parse(read(file), {});

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(file) {
  const headings = tokensOf(file).filter((_, at, all) => all[at - 1]?.type === "heading_open");
  const words = headings.map(({ content }) => content.toLowerCase().replace(/[^\w -]/g, ""));
  return words.map((text) => text.replaceAll(" ", "-"));
}

/** Where a page's links and pictures lead, within the repository. */
function linksOf(file) {
  return tokensOf(file)
    .flatMap(({ children }) => children ?? [])
    .map((token) => token.attrGet("href") ?? token.attrGet("src"))
    .filter((link) => link && !link.startsWith("https:"))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { link, page: path ? join(dirname(file), path) : file, anchor };
    });
}

const isBroken = ({ page, anchor }) =>
  !existsSync(join(ROOT, page)) || (anchor !== undefined && !anchorsOf(page).includes(anchor));

test.for([...MANUAL, "CHANGELOG.md"])("each link in %s leads to a page and a heading", (file) => {
  const broken = linksOf(file).filter(isBroken);
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test("the README links to every page", () => {
  const linked = linksOf("README.md").map(({ page }) => page);
  expect(MANUAL.filter((page) => !linked.includes(page))).toEqual(["README.md"]);
});

test("each page that the code names is there", () => {
  const named = ["src", "www", "scripts", "tests/measure"]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((file) => /\.(rs|js|tsx?)$/.test(file))
    .flatMap((file) => read(file).match(/docs\/[\w/-]+\.md/g) ?? []);
  expect(named).toContain("docs/embedding.md");
  expect(named.filter((page) => isBroken({ page }))).toEqual([]);
});
