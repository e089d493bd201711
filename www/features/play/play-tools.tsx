import { useState } from "preact/hooks";
import { personsSide } from "../../model/game";
import { nextLevel } from "../../model/settings";
import { BoardMenu } from "../../ui/board-menu";
import type { ViewProps } from "../../ui/props";
import { FirstTool, step, Tool, type ToolProps } from "../../ui/toolbar";
import { longSearch, suggestedStep } from "./play-status";

export function PlayTools(props: ViewProps) {
  const { session, t, onNewGame } = props;
  const { showSearch, showForecast, human } = session.settings;
  const search = longSearch(session);
  const hurry: ToolProps | null = search && {
    name: search.purpose === "move" ? "move-now" : "hint-now",
    icon: "hurry",
    label: search.purpose === "move" ? t.moveNow : t.hintNow,
    act: () => session.engine.finish(),
    urgent: true,
    fleeting: true,
  };
  const watching = human === "none";
  // Once Redo has reached the end it keeps its place, or one more tap would start a new game.
  const [redone, setRedone] = useState<string>();
  const isRedone = redone === session.game.id;
  const redo = {
    name: "redo",
    icon: "redo",
    label: t.redo,
    enabled: session.redoPly >= 0,
    act() {
      if (session.goTo(session.redoPly) && session.line.over) setRedone(session.game.id);
    },
  };
  return (
    <div class="toolbar">
      <Tool name="new-game" icon="newGame" label={t.newGame} act={onNewGame} />
      <Tool name="undo" icon="undo" label={t.undo} {...step(props, session.undoPly)} />
      <FirstTool of={[!isRedone && nextGame(props, "easier"), watching && hurry, redo]} />
      <FirstTool of={[nextGame(props, "harder"), !watching && hurry, ...hintOrPause(props)]} />
      <Tool
        name="forecast"
        icon="forecast"
        label={t.forecast}
        pressed={showForecast}
        act={() => session.set({ showForecast: !showForecast })}
      />
      <Tool
        name="show-search"
        icon="search"
        label={t.search}
        title={t.showSearch}
        pressed={showSearch}
        fleeting
        act={() => session.set({ showSearch: !showSearch })}
      />
      <BoardMenu {...props} />
    </div>
  );
}

/** Offered once a person has played the engine to the end. */
function nextGame(props: ViewProps, way: "harder" | "easier"): ToolProps | null {
  const { session, t, onNewGame } = props;
  const { line, game, settings } = session;
  if (!line.over || !personsSide(game)) return null;
  const change = nextLevel(settings, way);
  return {
    name: way,
    icon: way,
    label: t.nextGame[way].label,
    title: t.nextGame[way].title,
    enabled: !!change,
    urgent: suggestedStep(session) === way,
    fleeting: true,
    act() {
      session.set({ ...change });
      onNewGame();
    },
  };
}

function hintOrPause({ session, t }: ViewProps): (ToolProps | false)[] {
  const { paused, enginesTurn, humansTurn, settings } = session;
  const tool = (name: "resume" | "pause" | "hint", enabled: boolean, act: () => void) => ({
    name,
    icon: name,
    label: t[name],
    enabled,
    act,
  });
  return [
    paused && enginesTurn && tool("resume", true, () => (session.paused = false)),
    settings.human === "none"
      ? tool("pause", enginesTurn, () => (session.paused = true))
      : tool("hint", humansTurn, () => session.hint()),
  ];
}
