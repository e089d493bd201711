import { useContext, useState } from "preact/hooks";
import { type Line, SIDES } from "../../model/line";
import { BoardMenu } from "../../ui/board-menu";
import { Hidden } from "../../ui/controls";
import type { ViewProps } from "../../ui/props";
import { FirstTool, step, Tool, type ToolProps } from "../../ui/toolbar";
import { longSearch } from "./play-status";
import { Resign } from "./resign";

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
  return (
    <div class="toolbar">
      <Tool name="new-game" icon="newGame" label={t.newGame} act={onNewGame} />
      <Tool name="undo" icon="undo" label={t.undo} {...step(props, session.undoPly)} />
      <RedoOrElse {...props} hurry={watching && hurry} />
      <FirstTool of={[!watching && hurry, ...hintOrPause(props)]} />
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

/** With nothing to redo, its place goes to Resign, and before the first move to the choice of a game. */
function RedoOrElse({ hurry, ...props }: ViewProps & { hurry: ToolProps | false | null }) {
  const { session, t, newGames } = props;
  const { line, redoPly, isUnderWay, isOver } = session;
  const hidden = useContext(Hidden);
  // Once Redo has reached the end it keeps its place, or one more tap would press another tool.
  const [redone, setRedone] = useState<Line>();
  const isIdle = (redoPly < 0 && redone !== line) || hidden.includes("redo");
  const side = [line.current.toMove, ...SIDES].find((side) => session.isHuman(side));
  if (isIdle && isUnderWay && side && !hidden.includes("resign")) {
    return <Resign {...props} key={session.game.id} side={side} />;
  }
  const custom = newGames &&
    isIdle &&
    !!side &&
    !isOver && {
      name: "custom",
      icon: "custom",
      ...t.site.custom,
      fleeting: true,
      act: newGames.choose,
    };
  const redo = {
    name: "redo",
    icon: "redo",
    label: t.redo,
    enabled: redoPly >= 0,
    act() {
      if (session.goTo(redoPly)) setRedone(session.line);
    },
  };
  return <FirstTool of={[hurry, custom ?? null, redo]} />;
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
