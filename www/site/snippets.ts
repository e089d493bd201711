export const METHODS = ["script", "iframe", "npm"] as const;
export type Method = (typeof METHODS)[number];

/** Room for the board with its controls below, held before the script arrives. */
const BOX = "width: 100%; max-width: 420px; height: 636px";

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

/** The code that puts a board with these attributes on a page. `site` is where the files are. */
export function snippet(method: Method, site: URL, attributes: Record<string, string>): string {
  if (method === "iframe") {
    const page = new URL("embed.html", site);
    page.search = new URLSearchParams(attributes).toString();
    return `<iframe src="${escaped(page.href)}"\n  title="Reversi" allow="cross-origin-isolated"\n  style="border: 0; ${BOX}"></iframe>`;
  }
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const script =
    method === "script"
      ? `<script type="module" src="${escaped(new URL("outflank.js", site).href)}"></script>`
      : `<!-- npm install outflank -->\n<script type="module">import "outflank";</script>`;
  return `${script}\n<outflank-game${pairs.join("")}\n  style="display: block; ${BOX}"></outflank-game>`;
}
