// A game against the engine, or between two people at one board.

import type { Mode } from "../../model/mode";
import type { Session } from "../../model/session";
import { seatsOf } from "../../model/settings";
import { announcement } from "../commentary";
import type { Begin } from "../mode";
import { Frame, Stage } from "./frame";
import { PlayStatus } from "./play-status";
import { PlayTools } from "./play-tools";
import { PlayedMoves } from "./played-moves";
import { Players } from "./players";
import type { ViewProps } from "./props";
import { sceneOf } from "./scene";
import { Scoreboard } from "./scoreboard";
import { SearchTable } from "./search-table";
import { StrengthSlider } from "./strength-slider";

/** The settings say who sits where. */
export const playMode = (session: Session): Mode => ({
  get human() {
    return session.settings.human;
  },
  get seats() {
    return seatsOf(session.settings);
  },
});

export const beginPlay: Begin = (session) => ({ mode: playMode(session), view: PlayView });

function PlayView(props: ViewProps) {
  const { session, t } = props;
  return (
    <Frame {...props} kind="play" stepping={false} announcement={announcement(session, t)}>
      <Scoreboard {...props}>
        <Players {...props} />
      </Scoreboard>
      <Stage {...props} scene={sceneOf(session, t)} />
      <div class="panel" part="controls">
        <PlayStatus {...props} />
        {session.settings.showSearch && <SearchTable {...props} />}
        <StrengthSlider {...props} />
        <PlayTools {...props} />
        <PlayedMoves {...props} />
      </div>
    </Frame>
  );
}
