import { useRef } from "preact/hooks";
import { personsSide } from "../../model/game";
import { nextLevel } from "../../model/settings";
import { BoardMenu } from "./board-menu";
import { Icon } from "./icon";
import { longSearch, suggestedStep, type ViewProps } from "./props";

const DOUBLE_TAP_MS = 600;

const ICONS: Record<string, string> = {
  newGame: "M12 5v14M5 12h14",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  hurry: "m5 6 7 6-7 6zM13 6l7 6-7 6z",
  pause: "M8.5 6v12M15.5 6v12",
  resume: "m8 5 11 7-11 7z",
  search: "M6 19v-6M12 19V5M18 19v-10",
  easier: "M12 5v14M6 13l6 6 6-6",
  harder: "M12 19V5M6 11l6-6 6 6",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
};

interface ToolProps {
  /** One of the icons above, or the path of another. */
  icon: string;
  label: string;
  /** A fuller name than there is room to show. */
  title?: string;
  act(): void;
  enabled?: boolean;
  pressed?: boolean;
  urgent?: boolean;
  /** Another tool may take its place at once, which the second tap of a double one must not press. */
  fleeting?: boolean;
}

/** Marked disabled for ARIA only, since a truly disabled button would drop the keyboard's focus. */
export function Tool(props: ToolProps) {
  const { icon, label, title, act, enabled = true, pressed, urgent, fleeting } = props;
  const last = useRef({ label, until: 0 });
  function onClick({ timeStamp }: Event) {
    if (!enabled || (label !== last.current.label && timeStamp < last.current.until)) return;
    last.current = { label, until: fleeting ? timeStamp + DOUBLE_TAP_MS : 0 };
    act();
  }
  return (
    <button
      type="button"
      class={urgent ? "tool urgent" : "tool"}
      part="button"
      title={title}
      aria-label={title}
      aria-disabled={!enabled}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon path={ICONS[icon] ?? icon} />
      {label}
    </button>
  );
}

export function step({ session }: ViewProps, ply: number) {
  return { enabled: ply >= 0 && ply !== session.line.ply, act: () => session.goTo(ply) };
}

export function PlayTools(props: ViewProps) {
  const { session, t, onNewGame, onSettings } = props;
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
  return (
    <div class="toolbar">
      <Tool icon="newGame" label={t.newGame} act={onNewGame} />
      <Tool icon="undo" label={t.undo} {...step(props, session.undoPly)} />
      <Tool {...(nextGame(props, "easier") || (watching && hurry) || redo(props))} />
      <Tool {...(nextGame(props, "harder") || (!watching && hurry) || hintOrPause(props))} />
      <Tool
        icon="search"
        label={t.search}
        title={t.showSearch}
        pressed={showSearch}
        act={() => onSettings({ showSearch: !showSearch })}
      />
      <BoardMenu {...props} />
    </div>
  );
}

/** Offered once a person has played the engine to the end. */
function nextGame(props: ViewProps, way: "harder" | "easier"): ToolProps | null {
  const { session, t, onSettings, onNewGame } = props;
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
      onSettings({ ...change });
      onNewGame();
    },
  };
}

function redo(props: ViewProps): ToolProps {
  return {
    icon: "redo",
    label: props.t.redo,
    fleeting: true,
    ...step(props, props.session.redoPly),
  };
}

function hintOrPause({ session, t }: ViewProps): ToolProps {
  const { paused, enginesTurn, humansTurn, settings } = session;
  if (paused && enginesTurn) {
    return { icon: "resume", label: t.resume, act: () => session.setPaused(false) };
  }
  if (settings.human === "none") {
    return {
      icon: "pause",
      label: t.pause,
      enabled: enginesTurn,
      act: () => session.setPaused(true),
    };
  }
  return { icon: "hint", label: t.hint, enabled: humansTurn, act: () => session.hint() };
}

export function ViewTools(props: ViewProps) {
  const { session, t } = props;
  return (
    <div class="toolbar">
      <Tool icon="first" label={t.first} {...step(props, 0)} />
      <Tool icon="previous" label={t.previous} {...step(props, session.undoPly)} />
      <Tool icon="next" label={t.next} {...step(props, session.redoPly)} />
      <Tool icon="last" label={t.last} {...step(props, session.line.length)} />
      <BoardMenu {...props} />
    </div>
  );
}
