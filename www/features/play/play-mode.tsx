// A game against the engine, or between two people at one board.

import { useContext } from "preact/hooks";
import { Clock } from "../../model/clock";
import type { Mode } from "../../model/mode";
import type { Session } from "../../model/session";
import { together } from "../../platform/signals";
import { announcement } from "../../ui/commentary";
import { Hidden } from "../../ui/controls";
import { Frame, Stage } from "../../ui/frame";
import type { Begin } from "../../ui/mode";
import { PlayedMoves } from "../../ui/played-moves";
import type { ViewProps } from "../../ui/props";
import { sceneOf } from "../../ui/scene";
import { Scoreboard } from "../../ui/scoreboard";
import { ClockFace } from "./clock-face";
import { PlayStatus } from "./play-status";
import { PlayTools } from "./play-tools";
import { Players } from "./players";
import { PlayoutsLoader } from "./playouts-loader";
import { StrengthSlider, WatchSliders } from "./strength-slider";

/** The settings say who sits where. */
export const playMode = (session: Session): Mode => ({
  get human() {
    return session.settings.human;
  },
  get seats() {
    return session.seats;
  },
});

export const beginPlay: Begin = (session) => {
  const loader = new PlayoutsLoader(session);
  const clock = new Clock(session);
  const activate = () => together(loader.activate(), clock.activate());
  return {
    mode: Object.assign(playMode(session), { activate }),
    view: (props) => <PlayView {...props} loader={loader} clock={clock} />,
    get css() {
      return loader.playouts?.css;
    },
  };
};

function PlayView({
  loader,
  clock,
  ...props
}: ViewProps & { loader: PlayoutsLoader; clock: Clock }) {
  const { session, t } = props;
  const { showSearch, human } = session.settings;
  const hasStatus = !useContext(Hidden).includes("status");
  const scene = sceneOf(session);
  const playouts = loader.playouts?.parts(props, scene);
  const Slider = human === "none" ? WatchSliders : StrengthSlider;
  return (
    <Frame {...props} kind="play" stepping={false} announcement={announcement(session, t)}>
      <Scoreboard {...props} extra={(side) => <ClockFace {...props} clock={clock} side={side} />}>
        <Players {...props} />
      </Scoreboard>
      {playouts?.stage ?? <Stage {...props} scene={playouts?.scene ?? scene} />}
      <div class="panel" part="controls">
        {playouts?.status ?? <PlayStatus {...props} aboutPlayouts={playouts?.footnote} />}
        {showSearch && hasStatus && (
          <div class="search" part="search">
            {playouts?.wall}
          </div>
        )}
        {playouts?.slider ?? (!session.bot && <Slider {...props} />)}
        <PlayTools {...props} />
        <PlayedMoves {...props} />
      </div>
      <p class="unseen" aria-live="polite">
        {(session.isOver && props.standing?.news(session.game, t)) || playouts?.spoken}
      </p>
    </Frame>
  );
}
