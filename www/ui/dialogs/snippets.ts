export const METHODS = ["script", "iframe", "npm"] as const;
export type Method = (typeof METHODS)[number];

/**
 * Room for the board with its controls below, held before the script arrives. On a low screen the
 * box grows wider, so that the controls go beside the board.
 */
const GAME_BOX = "width: 100%; max-width: max(420px, 1060px - 100svh); height: min(636px, 100svh)";
const DIAGRAM_BOX = "width: 100%; max-width: min(320px, 100svh); aspect-ratio: 1";

/** Not in the style attribute, where it would defeat `hidden` and the page's own rules. */
const BLOCK = "<style>outflank-game:not(:defined, [hidden]) { display: block }</style>";

const NPM = `<!-- First install the file that "npm pack" makes in a checkout of Outflank. -->
<script type="module">import "outflank";</script>`;

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

/**
 * A script's text has no escapes of its own, but PGN's reader takes a character by its number.
 * Markdown would end the HTML at a blank line, so the one under the tags goes.
 */
const scriptSafe = (pgn: string) =>
  pgn
    .trim()
    .replace(/^((?:\[.*\n)+)\n/, "$1")
    .replace(/\n(?=[ \t]*\n)/g, "&#10;")
    .replaceAll("<", "&#60;");

/**
 * The code that puts a board with these attributes on a page. `site` is where the files are.
 * `record` is a link's fragment for an iframe, and otherwise PGN.
 */
export function snippet(
  method: Method,
  site: URL,
  attributes: Record<string, string>,
  record = "",
): string {
  const box = attributes.mode === "diagram" ? DIAGRAM_BOX : GAME_BOX;
  if (method === "iframe") {
    const page = new URL("embed.html", site);
    page.search = new URLSearchParams(attributes).toString();
    return `<iframe src="${escaped(page.href + record)}"\n  title="Reversi" allow="cross-origin-isolated"\n  style="border: 0; ${box}"></iframe>`;
  }
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const script =
    method === "script"
      ? `<script type="module" src="${escaped(new URL("outflank.js", site).href)}"></script>`
      : NPM;
  // Shown only if the script cannot run, as when its host sends no CORS header.
  const fallback = `  <a href="${escaped(site.href)}">Play Reversi</a>\n`;
  const child = record && `  <script type="text/plain">\n${scriptSafe(record)}\n  </script>\n`;
  // Markdown takes a tag that it does not know for HTML only if that is on one line.
  return `${script}\n${BLOCK}\n<outflank-game${pairs.join("")} style="${box}">\n${fallback}${child}</outflank-game>`;
}
