import type { Side } from "../../model/line";
import { Icon } from "../../ui/icon";
import { Popup } from "../../ui/popup";
import type { ViewProps } from "../../ui/props";
import { once } from "../../ui/second-tap";

/** A tool that asks before it ends the game. */
export function Resign({ session, t, side }: ViewProps & { side: Side }) {
  const button = (expanded: boolean, toggle: () => void) => (
    <button
      type="button"
      class="tool"
      part="button resign"
      aria-expanded={expanded}
      onClick={toggle}
    >
      <Icon path="M6 20V5h12l-3 4 3 4H6" />
      {t.resign}
    </button>
  );
  return (
    <Popup class="resign" label={t.resign} button={button}>
      {() => (
        <button
          type="button"
          class="action"
          onClick={once(() => session.concede(side, "resignation"))}
        >
          {t.resignAs(side)}
        </button>
      )}
    </Popup>
  );
}
