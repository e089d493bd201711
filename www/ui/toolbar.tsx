import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { BoardMenu } from "./board-menu";
import { Hidden } from "./controls";
import { Icon } from "./icon";
import type { ViewProps } from "./props";
import { ignoreSecondTap } from "./second-tap";

const ICONS: Record<string, string> = {
  newGame: "M12 5v14M5 12h14",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  hint: "M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 20.5h4",
  hurry: "m5 6 7 6-7 6zM13 6l7 6-7 6z",
  pause: "M8.5 6v12M15.5 6v12",
  resume: "m8 5 11 7-11 7z",
  search: "M6 19v-6M12 19V5M18 19v-10",
  forecast: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16M12 8h6.5M12 12h8M12 16h6.5",
  custom: "M4 8h9M17 8h3M15 5v6M4 16h3M11 16h9M9 13v6",
  first: "M7 6v12M17 6l-6 6 6 6",
  previous: "m15 6-6 6 6 6",
  next: "m9 6 6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
};

export interface ToolProps {
  /** Its part. `controls` can leave it out if that is among the `BUTTONS` of controls.ts. */
  name: string;
  /** One of the icons above, or the path of another. */
  icon: string;
  label: string;
  /** A fuller name than there is room to show. */
  title?: string;
  act(): void;
  enabled?: boolean;
  pressed?: boolean;
  urgent?: boolean;
  /** The second tap of a double one must not press it again, nor a tool that has taken its place. */
  fleeting?: boolean;
}

/** Marked disabled for ARIA only, since a truly disabled button would drop the keyboard's focus. */
export function Tool(props: ToolProps) {
  const { name, icon, label, title, act, enabled = true, pressed, urgent, fleeting } = props;
  if (useContext(Hidden).includes(name)) return null;
  function onClick(event: MouseEvent) {
    if (!enabled) return;
    if (fleeting) ignoreSecondTap(event);
    act();
  }
  return (
    <button
      type="button"
      class={urgent ? "tool urgent" : "tool"}
      part={`button ${name}`}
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

/** One place in a toolbar, which the first of these tools that the board shows takes. */
export function FirstTool({ of }: { of: (ToolProps | false | null)[] }) {
  const hidden = useContext(Hidden);
  const tool = of.find((tool) => tool && !hidden.includes(tool.name));
  return tool ? <Tool {...tool} /> : null;
}

export function step({ session }: ViewProps, ply: number) {
  return { enabled: ply >= 0 && ply !== session.line.ply, act: () => session.goTo(ply) };
}

export function ViewTools({ children, ...props }: ViewProps & { children?: ComponentChildren }) {
  const { session, t } = props;
  return (
    <div class="toolbar">
      <Tool name="start" icon="first" label={t.first} {...step(props, 0)} />
      <Tool name="previous" icon="previous" label={t.previous} {...step(props, session.undoPly)} />
      <Tool name="next" icon="next" label={t.next} {...step(props, session.redoPly)} />
      <Tool name="end" icon="last" label={t.last} {...step(props, session.line.length)} />
      <BoardMenu {...props} />
      {children}
    </div>
  );
}
