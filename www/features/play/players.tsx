import { useRef } from "preact/hooks";
import { HUMANS } from "../../model/settings";
import { Choice } from "../../ui/choice";
import type { ViewProps } from "../../ui/props";

/**
 * A key steps a closed drop-down through its options, choosing each on the way. So after a choice
 * by key the engine is held until Enter, or until the focus moves on.
 */
export function Players({ session, t }: ViewProps) {
  const isKeyed = useRef(false);
  const release = () => {
    session.held = false;
  };
  function onKey(event: KeyboardEvent) {
    if (event.key === "Enter" && session.held) {
      event.preventDefault();
      return release();
    }
    // The change that a key makes comes before any timer.
    isKeyed.current = true;
    setTimeout(() => (isKeyed.current = false));
  }
  return (
    <Choice
      label={t.players}
      values={HUMANS}
      names={t.humans}
      value={session.settings.human}
      onChoose={(human) => {
        session.held = isKeyed.current;
        session.set({ human });
      }}
      events={{ onKeyDown: onKey, onKeyPress: onKey, onBlur: release }}
    />
  );
}
