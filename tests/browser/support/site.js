// Works the site around the board: its menu, its dialogs, pasting and downloads.
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect } from "vitest";
import { boardOn, visit } from "./chromium.js";
import { serveSite } from "./hosts.js";

export function siteOn(page) {
  const dialog = page.getByRole("dialog");
  const site = {
    ...boardOn(page),
    dialog,
    ready: () => site.run((game) => game.ready),
    record: () => site.run((game) => game.record),
    press: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    inDialog: (name) => dialog.getByRole("button", { name, exact: true }),

    async choose(item) {
      await site.press("Menu");
      await page.locator("header").getByRole("button", { name: item, exact: true }).click();
    },

    /** Pastes or drops text, or drops files given as `{ name: text }`. */
    async bring(type, contents) {
      await page.getByRole("button", { name: "Menu" }).waitFor();
      await page.evaluate(
        ([type, contents]) => {
          const data = new DataTransfer();
          if (typeof contents === "string") data.setData("text/plain", contents);
          else
            for (const [name, text] of Object.entries(contents))
              data.items.add(new File([text], name));
          const Kind = type === "paste" ? ClipboardEvent : DragEvent;
          document.body.dispatchEvent(
            new Kind(type, { clipboardData: data, dataTransfer: data, bubbles: true }),
          );
        },
        [type, contents],
      );
    },

    /** The bytes of the file that a dialog's button saves. */
    async download(name) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        site.inDialog(name).click(),
      ]);
      return readFileSync(await file.path());
    },
  };
  return site;
}

export async function openSite(path = "", options) {
  const site = siteOn(await visit((await serveSite()).url + path, options));
  await site.ready();
  return site;
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual(
    [],
  );
}
