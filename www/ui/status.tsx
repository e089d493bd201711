import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Hidden } from "./controls";
import { NoticeView } from "./notice";
import type { ViewProps } from "./props";
import { once } from "./second-tap";

type Props = ViewProps & { title: string; detail: string; children?: ComponentChildren };

/** How the game stands, with the host's actions at its end, and any notice. */
export function Status({ title, detail, children, ...props }: Props) {
  const { isOver, engine, bot } = props.session;
  return (
    <div class="status" part="status">
      <div class="words">
        <p class="headline">{title}</p>
        <p class="footnote">{detail}</p>
      </div>
      {isOver && <slot name="actions" />}
      {children}
      <NoticeView {...props} work={bot?.failure ? bot : engine.work} />
    </div>
  );
}

interface ActionProps {
  /** As a tool's. */
  name: string;
  label: string;
  /** A second line, and a name for screen readers that takes it in. */
  more?: { note: string; title: string };
  act(): void;
}

/** A button beside the status. It is no toolbar's, so it lacks the part that styles those. */
export function Action({ name, label, more, act }: ActionProps) {
  if (useContext(Hidden).includes(name)) return null;
  return (
    <button
      type="button"
      class="action"
      part={name}
      data-note={more?.note}
      aria-label={more?.title}
      onClick={once(act)}
    >
      {label}
    </button>
  );
}

export function LastGameButton({ session, t }: ViewProps) {
  if (!session.previous) return null;
  return (
    <Action name="back-to-last-game" label={t.lastGame} act={() => session.backToLastGame()} />
  );
}
