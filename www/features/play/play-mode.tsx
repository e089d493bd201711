// A game against the engine, or between two people at one board.

import type { Mode } from "../../model/mode";
import type { Session } from "../../model/session";
import { seatsOf } from "../../model/settings";
import { announcement } from "../../ui/commentary";
import { Frame, Stage } from "../../ui/frame";
import type { Begin } from "../../ui/mode";
import { PlayedMoves } from "../../ui/played-moves";
import type { ViewProps } from "../../ui/props";
import { sceneOf } from "../../ui/scene";
import { Scoreboard } from "../../ui/scoreboard";
import { PlayStatus } from "./play-status";
import { PlayTools } from "./play-tools";
import { Players } from "./players";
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
