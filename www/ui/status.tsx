import type { ComponentChildren } from "preact";
import { NoticeView } from "./notice";
import type { ViewProps } from "./props";

type Props = ViewProps & { title: string; detail: string; children?: ComponentChildren };

/** How the game stands, with the host's actions at its end, and any notice. */
export function Status({ title, detail, children, ...props }: Props) {
  const { line, engine } = props.session;
  return (
    <div class="status" part="status">
      <div class="words">
        <p class="headline">{title}</p>
        <p class="footnote">{detail}</p>
      </div>
      {line.over && <slot name="actions" />}
      {children}
      <NoticeView {...props} work={engine.work} />
    </div>
  );
}

export function LastGameButton({ session, t }: ViewProps) {
  if (!session.previous) return null;
  return (
    <button type="button" class="action" onClick={() => session.backToLastGame()}>
      {t.lastGame}
    </button>
  );
}
