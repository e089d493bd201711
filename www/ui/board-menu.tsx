import { useContext } from "preact/hooks";
import { playDiscSound } from "../board/sound";
import { Hidden } from "./controls";
import { Icon } from "./icon";
import { Popup } from "./popup";
import type { ViewProps } from "./props";

const SWITCHES = ["showNumbers", "showFlips", "sound"] as const;

/** A tool that opens the choices of how the board looks and sounds. */
export function BoardMenu({ session, t }: ViewProps) {
  const { settings } = session;
  if (useContext(Hidden).includes("options")) return null;
  const button = (expanded: boolean, toggle: () => void) => (
    <button
      type="button"
      class="tool"
      part="button options"
      aria-expanded={expanded}
      onClick={toggle}
    >
      <Icon path="M4.5 4.5h15v15h-15zM12 4.5v15M4.5 12h15" />
      {t.boardOptions.label}
    </button>
  );
  function flip(key: (typeof SWITCHES)[number]) {
    if (key === "sound" && !settings.sound) playDiscSound();
    session.set({ [key]: !settings[key] });
  }
  return (
    <Popup class="board-menu" label={t.boardOptions.title} button={button}>
      {() => (
        <>
          <button
            type="button"
            onClick={() => session.set({ rotate: (settings.rotate + 90) % 360 })}
          >
            <Icon path="M19 5v5h-5M19 10a7.5 7.5 0 1 0 0 4.5" />
            {t.boardOptions.rotate}
          </button>
          {SWITCHES.map((key) => (
            <label key={key}>
              <input type="checkbox" checked={settings[key]} onChange={() => flip(key)} />
              {t.boardOptions[key]}
            </label>
          ))}
        </>
      )}
    </Popup>
  );
}
