import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { Hidden } from "./controls";
import { NoticeView } from "./notice";
import type { ViewProps } from "./props";

type Props = ViewProps & { title: string; detail: string; children?: ComponentChildren };

/** How the game stands, with the host's actions at its end, and any notice. */
export function Status({ title, detail, children, ...props }: Props) {
  const { line, engine, bot } = props.session;
  return (
    <div class="status" part="status">
      <div class="words">
        <p class="headline">{title}</p>
        <p class="footnote">{detail}</p>
      </div>
      {line.over && <slot name="actions" />}
      {children}
      <NoticeView {...props} work={bot?.failure ? bot : engine.work} />
    </div>
  );
}

interface ActionProps {
  /** As a tool's. */
  name: string;
  label: string;
  isPlain?: boolean;
  act(): void;
}

/** A button beside the status. It is no toolbar's, so it lacks the part that styles those. */
export function Action({ name, label, isPlain, act }: ActionProps) {
  if (useContext(Hidden).includes(name)) return null;
  return (
    <button type="button" class={isPlain ? "plain" : "action"} part={name} onClick={act}>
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
