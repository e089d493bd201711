import { useRef } from "preact/hooks";
import { STYLES } from "../../model/player";
import { levelOf } from "../../model/settings";
import { Popup } from "../../ui/popup";
import type { ViewProps } from "../../ui/props";

/** The opponent's name, which opens a list of the three with a line on each. */
export function OpponentPicker({ session, t, bestWins }: ViewProps) {
  const { style } = session.settings;
  // The arrow keys click a radio button too, and must leave the list open.
  const isPointing = useRef(false);
  const button = (expanded: boolean, toggle: () => void) => (
    <button
      type="button"
      class="drop-down"
      part="switch"
      aria-label={`${t.opponent}: ${t.opponents[style].name}`}
      aria-expanded={expanded}
      onClick={toggle}
    >
      {t.opponents[style].name}
    </button>
  );
  return (
    <Popup class="opponent" label={t.opponent} button={button}>
      {(close) =>
        STYLES.map((each) => (
          <label
            key={each}
            onPointerDown={() => (isPointing.current = true)}
            onKeyDown={() => (isPointing.current = false)}
          >
            <input
              type="radio"
              name="opponent"
              checked={each === style}
              onClick={() => {
                session.set({ style: each });
                if (isPointing.current) close();
              }}
            />
            <b>
              {t.opponents[each].name}{" "}
              {bestWins[each] ? <span>{t.bestWin(levelOf(each, bestWins[each]))}</span> : null}
            </b>
            <span>{t.opponents[each].about}</span>
          </label>
        ))
      }
    </Popup>
  );
}
