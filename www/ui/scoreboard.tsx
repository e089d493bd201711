import type { ComponentChildren } from "preact";
import type { Side } from "../model/line";
import { sideName } from "./commentary";
import type { ViewProps } from "./props";

interface ScoreboardProps extends ViewProps {
  /** In place of the session's own names for the sides. */
  names?: Record<Side, string>;
  /** What goes beside a side's name. */
  extra?(side: Side): ComponentChildren;
  /** Between the two. */
  children?: ComponentChildren;
}

export function Scoreboard({ children, ...props }: ScoreboardProps) {
  return (
    <div class="scoreboard" part="score">
      <Player {...props} side="black" />
      {children}
      <Player {...props} side="white" />
    </div>
  );
}

function Player({ session, t, names, extra, side }: ScoreboardProps & { side: Side }) {
  const { current } = session.line;
  const active = session.winner ?? current.toMove;
  return (
    <div class={`player ${side}`} data-active={active === side}>
      <span class="disc" role="img" aria-label={t.sides[side]} />
      <span class="standing">
        <b>{current.score[side === "black" ? 0 : 1]}</b>
        <span class="name">
          <bdi>{names?.[side] ?? sideName(session, side, t)}</bdi>
        </span>
        {extra?.(side)}
      </span>
    </div>
  );
}
