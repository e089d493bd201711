import { useRef } from "preact/hooks";
import { friendsSide } from "../../model/game";
import type { Side } from "../../model/line";
import { HUMANS } from "../../model/settings";
import { sideName } from "../commentary";
import { Choice } from "./choice";
import type { ViewProps } from "./props";

interface ScoreboardProps extends ViewProps {
  /** In place of the session's own names for the sides. */
  names?: Record<Side, string>;
}

export function Scoreboard(props: ScoreboardProps) {
  const { settings, game } = props.session;
  return (
    <div class="scoreboard" part="score">
      <Player {...props} side="black" />
      {settings.mode === "play" && !friendsSide(game) && <Players {...props} />}
      <Player {...props} side="white" />
    </div>
  );
}

/**
 * A key steps a closed drop-down through its options, choosing each on the way. So after a choice
 * by key the engine is held until Enter, or until the focus moves on.
 */
function Players({ session, t, onSettings }: ViewProps) {
  const isKeyed = useRef(false);
  const release = () => session.held && session.setHeld(false);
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
        onSettings({ human });
      }}
      events={{ onKeyDown: onKey, onKeyPress: onKey, onBlur: release }}
    />
  );
}

function Player({ session, t, names, side }: ScoreboardProps & { side: Side }) {
  const { current, winner } = session.line;
  return (
    <div class={`player ${side}`} data-active={(current.toMove ?? winner) === side}>
      <span class="disc" role="img" aria-label={t.sides[side]} />
      <span class="standing">
        <b>{current.score[side === "black" ? 0 : 1]}</b>
        <span class="name">
          <bdi>{names?.[side] ?? sideName(session, side, t)}</bdi>
        </span>
      </span>
    </div>
  );
}
