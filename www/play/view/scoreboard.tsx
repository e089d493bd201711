import type { Side } from "../../board/scene";
import { HUMANS } from "../../model/settings";
import { playerName } from "../commentary";
import { Choice } from "./choice";
import type { ViewProps } from "./props";

export function Scoreboard(props: ViewProps) {
  const { session, t, onSettings } = props;
  const { human, mode } = session.settings;
  return (
    <div class="scoreboard" part="score">
      <Player {...props} side="black" />
      {mode === "play" && (
        <Choice
          label={t.players}
          values={HUMANS}
          names={t.humans}
          value={human}
          onChoose={(chosen) => onSettings({ human: chosen })}
        />
      )}
      <Player {...props} side="white" />
    </div>
  );
}

function Player({ session, t, side }: ViewProps & { side: Side }) {
  const { current, winner } = session.game;
  return (
    <div class={`player ${side}`} data-active={(current.toMove ?? winner) === side}>
      <span class="disc" role="img" aria-label={t.sides[side]} />
      <b>{current.score[side === "black" ? 0 : 1]}</b>
      <span class="name">{playerName(session, side, t)}</span>
    </div>
  );
}
