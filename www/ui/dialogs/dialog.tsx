import { type ComponentChildren, render } from "preact";
import type { Strings } from "../../strings";
import { Icon } from "../icon";
import { ignoreSecondTap } from "../second-tap";
import { dialogWords } from "./words";

export const closeDialog = () => document.querySelector<HTMLDialogElement>("dialog[open]")?.close();

/** Shows a modal dialog in place of any other, and takes it down, contents and all, when it closes. */
export function openDialog(title: string, contents: ComponentChildren, t: Strings, size = "wide") {
  closeDialog();
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = size;
  dialog.ariaLabel = title;
  // The board is behind it, and a second tap would play a move.
  dialog.addEventListener("click", (tap) => dialog.open || ignoreSecondTap(tap));
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  render(
    <>
      <div class="title">
        <h2>{title}</h2>
        <button
          type="button"
          class="quiet"
          aria-label={dialogWords(t).close}
          onClick={() => dialog.close()}
        >
          <Icon path="m6 6 12 12M18 6 6 18" />
        </button>
      </div>
      {contents}
    </>,
    dialog,
  );
  dialog.showModal();
}
