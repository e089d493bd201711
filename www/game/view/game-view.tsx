import { Board } from "../../board/board";
import { announcement, banner, describeSquare } from "../commentary";
import { Game } from "../game";
import type { Session } from "../session";
import type { Problem, ViewProps } from "./props";
import { sceneOf } from "./scene";
import { Scoreboard } from "./scoreboard";
import { SearchTable } from "./search-table";
import { PlayoutsSlider, PlySlider } from "./sliders";
import { Status } from "./status";
import { PlayTools, ViewTools } from "./toolbar";

/** A whole game: score, board and controls. */
export function GameView({ problem, ...props }: ViewProps & { problem: Problem | null }) {
  const { session, t } = props;
  const { mode, theme, showSearch } = session.settings;
  const viewing = mode === "view";
  return (
    <>
      <div class="sizer" />
      <div class="box" data-theme={theme} lang={t.lang}>
        {problem ? (
          <div class="problem" part="error" role="alert">
            <p>{problem.message}</p>
            {problem.retry && (
              <button type="button" class="action" onClick={problem.retry}>
                {t.retry}
              </button>
            )}
          </div>
        ) : (
          // biome-ignore lint/a11y/useSemanticElements: a game is not a form's fieldset.
          <div
            class="game"
            part="game"
            role="group"
            aria-label={t.game}
            tabIndex={viewing ? 0 : -1}
            onKeyDown={(event) => onKey(event, session)}
          >
            <Scoreboard {...props} />
            <Stage {...props} />
            <div class="panel" part="controls">
              <Status {...props} />
              {showSearch && !viewing && <SearchTable {...props} />}
              {viewing ? <PlySlider {...props} /> : <PlayoutsSlider {...props} />}
              {viewing ? <ViewTools {...props} /> : <PlayTools {...props} />}
            </div>
            {/* Made anew with the first position, so that a page of boards loads in silence. */}
            <div key={session.game === Game.none} class="unseen" role="status" aria-live="polite">
              {announcement(session, t)}
            </div>
          </div>
        )}
      </div>
    </>
  );
}

function Stage({ session, t }: ViewProps) {
  const scene = sceneOf(session, t);
  const news = banner(session, t);
  return (
    <div class="stage">
      <Board
        scene={scene}
        label={t.board}
        describe={(square) => describeSquare(scene, square, t)}
        onPick={session.settings.mode === "play" ? (square) => session.play(square) : undefined}
      />
      {news && (
        <div key={session.game.ply} class="banner" part="banner" aria-hidden="true">
          {news}
        </div>
      )}
    </div>
  );
}

function onKey(event: KeyboardEvent, session: Session) {
  const ply = plyAfterKey(event, session);
  if (ply === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  session.goTo(ply);
}

function plyAfterKey(event: KeyboardEvent, session: Session): number | undefined {
  const { undoPly, redoPly, game, settings } = session;
  if (event.altKey) return;
  if (event.ctrlKey || event.metaKey) {
    return { z: event.shiftKey ? redoPly : undoPly, y: redoPly }[event.key.toLowerCase()];
  }
  if (settings.mode !== "view") return;
  return { ArrowLeft: undoPly, ArrowRight: redoPly, Home: 0, End: game.length }[event.key];
}
