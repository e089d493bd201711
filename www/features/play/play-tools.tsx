import { useState } from "preact/hooks";
import { personsSide } from "../../model/game";
import { nextLevel } from "../../model/settings";
import { BoardMenu } from "../../ui/board-menu";
import type { ViewProps } from "../../ui/props";
import { step, Tool, type ToolProps } from "../../ui/toolbar";
import { longSearch, suggestedStep } from "./play-status";

export function PlayTools(props: ViewProps) {
  const { session, t, onNewGame } = props;
  const { showSearch, human } = session.settings;
  const search = longSearch(session);
  const hurry: ToolProps | null = search && {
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
    icon: "redo",
    label: t.redo,
    enabled: session.redoPly >= 0,
    act() {
      if (session.goTo(session.redoPly) && session.line.over) setRedone(session.game.id);
    },
  };
  return (
    <div class="toolbar">
      <Tool icon="newGame" label={t.newGame} act={onNewGame} />
      <Tool icon="undo" label={t.undo} {...step(props, session.undoPly)} />
      <Tool {...((!isRedone && nextGame(props, "easier")) || (watching && hurry) || redo)} />
      <Tool {...(nextGame(props, "harder") || (!watching && hurry) || hintOrPause(props))} />
      <Tool
        icon="search"
        label={t.search}
        title={t.showSearch}
        pressed={showSearch}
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

function hintOrPause({ session, t }: ViewProps): ToolProps {
  const { paused, enginesTurn, humansTurn, settings } = session;
  if (paused && enginesTurn) {
    return { icon: "resume", label: t.resume, act: () => (session.paused = false) };
  }
  if (settings.human === "none") {
    return {
      icon: "pause",
      label: t.pause,
      enabled: enginesTurn,
      act: () => (session.paused = true),
    };
  }
  return { icon: "hint", label: t.hint, enabled: humansTurn, act: () => session.hint() };
}
