import { announcement } from "../commentary";
import { Frame, Stage } from "./frame";
import { PlayedMoves } from "./played-moves";
import type { ViewProps } from "./props";
import { sceneOf } from "./scene";
import { Scoreboard } from "./scoreboard";
import { SearchTable } from "./search-table";
import { PlySlider, StrengthSlider } from "./sliders";
import { Status } from "./status";
import { PlayTools, ViewTools } from "./toolbar";

/** A game to play or to step through: score, board and controls. */
export function GameView(props: ViewProps) {
  const { session, t } = props;
  const { mode, showSearch } = session.settings;
  const viewing = mode === "view";
  return (
    <Frame {...props} kind={mode} stepping={viewing} announcement={announcement(session, t)}>
      <Scoreboard {...props} />
      <Stage {...props} scene={sceneOf(session, t)} />
      <div class="panel" part="controls">
        <Status {...props} />
        {showSearch && !viewing && <SearchTable {...props} />}
        {viewing ? <PlySlider {...props} /> : <StrengthSlider {...props} />}
        {viewing ? <ViewTools {...props} /> : <PlayTools {...props} />}
        <PlayedMoves {...props} />
      </div>
    </Frame>
  );
}
