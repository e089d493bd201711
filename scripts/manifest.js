// Makes the custom-elements manifest from the embedding manual's tables, so the two cannot differ.
import { readFileSync } from "node:fs";

/**
 * The rows of the table under a heading: a name first, and its description last.
 * @param {string} heading
 */
function table(heading) {
  const manual = readFileSync(new URL("../docs/embedding.md", import.meta.url), "utf8");
  const section = manual.split(/^#+ /m).find((text) => text.split(/\r?\n/)[0] === heading);
  const rows = [...(section ?? "").matchAll(/^\| `(.+?)` *\|(?:.*\|)? (.+?) *\|\r?$/gm)];
  if (rows.length === 0) throw new Error(`docs/embedding.md has no table under "${heading}".`);
  return rows.map(([, name = "", description]) => ({ name, description }));
}

export function elementManifest() {
  const path = "dist/outflank.js";
  const name = "OutflankGame";
  const tagName = "outflank-game";
  const methods = table("Methods").map(({ name: call, description }) => {
    const [name, ...parameters] = call.match(/\w+/g) ?? [];
    return { kind: "method", name, description, parameters: parameters.map((name) => ({ name })) };
  });
  const attributes = table("Attributes").map((row) => ({
    ...row,
    fieldName: row.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()),
  }));
  const reflected = attributes
    .filter(({ name }) => name !== "lang")
    .map(({ name, fieldName, description }) => ({ name: fieldName, attribute: name, description }));
  const own = table("Properties").map((row) => ({ ...row, readonly: row.name !== "opponent" }));
  const fields = [...own, ...reflected].map((field) => ({ kind: "field", ...field }));
  const element = {
    kind: "class",
    name,
    tagName,
    customElement: true,
    description: "A game of Reversi, to play against the engine or to step through.",
    attributes,
    members: [...fields, ...methods],
    events: table("Events").map((row) => ({ ...row, type: { text: "CustomEvent" } })),
    cssProperties: table("Custom properties"),
    cssParts: [...table("Parts"), ...table("Buttons")],
  };
  const declaration = { name, module: path };
  const exports = [
    { kind: "js", name, declaration },
    { kind: "custom-element-definition", name: tagName, declaration },
  ];
  return {
    schemaVersion: "1.0.0",
    modules: [{ kind: "javascript-module", path, declarations: [element], exports }],
  };
}
