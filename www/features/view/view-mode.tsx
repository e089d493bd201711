// A game to step through. A record brings a viewer of its own, for its comments and variations.

import { LOOKING } from "../../model/mode";
import { announcement, footnote, headline } from "../../ui/commentary";
import { Frame, Stage } from "../../ui/frame";
import type { Begin } from "../../ui/mode";
import { PlayedMoves } from "../../ui/played-moves";
import type { ViewProps } from "../../ui/props";
import { sceneOf } from "../../ui/scene";
import { Scoreboard } from "../../ui/scoreboard";
import { PlySlider } from "../../ui/sliders";
import { Status } from "../../ui/status";
import { ViewTools } from "../../ui/toolbar";

export const beginView: Begin = (_, record) => record?.viewer ?? { mode: LOOKING, view: LineView };

function LineView(props: ViewProps) {
  const { session, t } = props;
  return (
    <Frame {...props} kind="view" stepping announcement={announcement(session, t)}>
      <Scoreboard {...props} />
      <Stage {...props} scene={sceneOf(session)} />
      <div class="panel" part="controls">
        <Status {...props} title={headline(session, t)} detail={footnote(session, t)} />
        <PlySlider {...props} />
        <ViewTools {...props} />
        <PlayedMoves {...props} />
      </div>
    </Frame>
  );
}
