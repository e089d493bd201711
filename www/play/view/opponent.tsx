import { useRef, useState } from "preact/hooks";
import { STYLES } from "../../model/player";
import type { ViewProps } from "./props";

/** The opponent's name, which opens a list of the three with a line on each. */
export function OpponentPicker({ session, t, onSettings }: ViewProps) {
  const { style } = session.settings;
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  // The arrow keys click a radio button too, and must leave the list open.
  const isPointing = useRef(false);
  function close() {
    setOpen(false);
    button.current?.focus({ preventScroll: true });
  }
  function onKey(event: KeyboardEvent) {
    isPointing.current = false;
    if (event.key !== "Escape" && (event.key !== "Enter" || event.target === button.current))
      return;
    event.preventDefault();
    close();
  }
  function onFocusOut({ currentTarget, relatedTarget }: FocusEvent) {
    if (relatedTarget && !(currentTarget as Node).contains(relatedTarget as Node)) setOpen(false);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears of the controls inside it.
    <div class="opponent" onKeyDown={open ? onKey : undefined} onFocusOut={onFocusOut}>
      <button
        ref={button}
        type="button"
        class="drop-down"
        part="switch"
        aria-label={`${t.opponent}: ${t.opponents[style].name}`}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {t.opponents[style].name}
      </button>
      {open && (
        <>
          <div class="veil" aria-hidden="true" onClick={close} />
          <fieldset
            aria-label={t.opponent}
            tabIndex={-1}
            onPointerDown={() => (isPointing.current = true)}
          >
            {STYLES.map((each) => (
              <label key={each}>
                <input
                  type="radio"
                  name="opponent"
                  checked={each === style}
                  onClick={() => {
                    onSettings({ style: each });
                    if (isPointing.current) close();
                  }}
                />
                <b>{t.opponents[each].name}</b>
                <span>{t.opponents[each].about}</span>
              </label>
            ))}
          </fieldset>
        </>
      )}
    </div>
  );
}
