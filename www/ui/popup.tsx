import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";

interface Props {
  class: string;
  label: string;
  /** The button that opens it. */
  button(expanded: boolean, toggle: () => void): ComponentChildren;
  children(close: () => void): ComponentChildren;
}

/** A few controls above a button, until Escape, a tap elsewhere, or the focus leaves. */
export function Popup({ class: name, label, button, children }: Props) {
  const [open, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  function close() {
    setOpen(false);
    box.current?.querySelector("button")?.focus({ preventScroll: true });
  }
  function onKey(event: KeyboardEvent) {
    const isDone = event.key === "Enter" && event.target instanceof HTMLInputElement;
    if (event.key !== "Escape" && !isDone) return;
    event.preventDefault();
    close();
  }
  function onFocusOut({ relatedTarget }: FocusEvent) {
    if (relatedTarget && !box.current?.contains(relatedTarget as Node)) setOpen(false);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears of the controls inside it.
    <div
      ref={box}
      class={`popup ${name}`}
      onKeyDown={open ? onKey : undefined}
      onFocusOut={onFocusOut}
    >
      {button(open, () => setOpen(!open))}
      {open && (
        <>
          <div class="veil" aria-hidden="true" onClick={close} />
          <fieldset aria-label={label} tabIndex={-1}>
            {children(close)}
          </fieldset>
        </>
      )}
    </div>
  );
}
