// A game to step through. A record brings a viewer of its own, for its comments and variations.

import { LOOKING } from "../../model/mode";
import { announcement, footnote, headline } from "../commentary";
import type { Begin } from "../mode";
import { Frame, Stage } from "../view/frame";
import { PlayedMoves } from "../view/played-moves";
import type { ViewProps } from "../view/props";
import { sceneOf } from "../view/scene";
import { Scoreboard } from "../view/scoreboard";
import { PlySlider } from "../view/sliders";
import { Status } from "../view/status";
import { ViewTools } from "../view/toolbar";

export const beginView: Begin = (_, record) => record?.viewer ?? { mode: LOOKING, view: LineView };

function LineView(props: ViewProps) {
  const { session, t } = props;
  return (
    <Frame {...props} kind="view" stepping announcement={announcement(session, t)}>
      <Scoreboard {...props} />
      <Stage {...props} scene={sceneOf(session, t)} />
      <div class="panel" part="controls">
        <Status {...props} title={headline(session, t)} detail={footnote(session, t)} />
        <PlySlider {...props} />
        <ViewTools {...props} />
        <PlayedMoves {...props} />
      </div>
    </Frame>
  );
}
