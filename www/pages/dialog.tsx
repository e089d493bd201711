import { type ComponentChildren, render } from "preact";
import type { Strings } from "../game/strings";
import { Icon } from "../game/view/icon";

/** Shows a modal dialog, and takes it down, contents and all, when it closes. */
export function openDialog(title: string, contents: ComponentChildren, t: Strings) {
  if (document.querySelector("dialog")) return;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.ariaLabel = title;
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
          aria-label={t.site.close}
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
