import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { STYLES } from "../../model/player";
import { levelOf, type Opponent } from "../../model/settings";
import { Popup } from "../../ui/popup";
import type { ViewProps } from "../../ui/props";

export interface OpponentProps extends ViewProps {
  opponent: Opponent;
  /** Whose engine it is, where there are two. */
  owner?: string;
  onChoose(change: Partial<Opponent>): void;
}

interface PickerProps extends OpponentProps {
  rating?: { figure: string; spoken: string };
  children?: ComponentChildren;
}

/** The opponent's name, which opens a list of the three with a line on each. */
export function OpponentPicker(props: PickerProps) {
  const { t, standing, opponent, owner = t.opponent, onChoose, rating, children } = props;
  const { style } = opponent;
  const bestWins = standing?.bestWins ?? {};
  // The arrow keys click a radio button too, and must leave the list open.
  const isPointing = useRef(false);
  const button = (expanded: boolean, toggle: () => void) => (
    <button
      type="button"
      class="drop-down"
      part="switch"
      aria-label={`${owner}: ${t.opponents[style].name}`}
      aria-expanded={expanded}
      onClick={toggle}
    >
      {children}
      {t.opponents[style].name}
      {/* The slider tells a screen reader. */}
      {rating && <small title={rating.spoken} data-figure={rating.figure} />}
    </button>
  );
  return (
    <Popup class="opponent" label={owner} button={button}>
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
                onChoose({ style: each });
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
