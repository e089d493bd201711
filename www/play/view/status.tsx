import { progressOf } from "../../model/engine-player";
import { budgetOf } from "../../model/player";
import { footnote, headline, news } from "../commentary";
import { NoticeView } from "./notice";
import { longSearch, suggestedStep, type ViewProps } from "./props";

/** Whose move it is, how the search is going, and the one thing most worth doing next. */
export function Status(props: ViewProps) {
  const { session, t } = props;
  const search = longSearch(session);
  const offer = offerOf(props);
  return (
    <div class="status" part="status">
      <div class="words">
        <p class="headline">{headline(session, t)}</p>
        <p class="footnote">{smallPrint(props)}</p>
      </div>
      {session.line.over && <slot name="actions" />}
      {offer && (
        <button
          type="button"
          class={suggestedStep(session) ? "plain" : "action"}
          onClick={offer.act}
        >
          {offer.label}
        </button>
      )}
      {search && <progress aria-label={t.progress} value={progressOf(search)} />}
      <NoticeView
        {...props}
        failure={session.engine.job?.failure}
        onRetry={() => session.retry()}
      />
    </div>
  );
}

function smallPrint({ session, t }: ViewProps): string {
  const { job, lastSearch } = session.engine;
  const latest = job?.search ?? lastSearch;
  const shown = session.settings.showSearch && !news(session, t);
  const long = longSearch(session);
  if (latest?.style === "master" && (shown || long)) return t.depth(latest.depth);
  if (shown && latest?.playouts && latest.ms > 0) {
    return t.speed((latest.playouts / latest.ms) * 1000, latest.threads);
  }
  return long ? t.searched(latest?.playouts ?? 0, budgetOf(long.settings)) : footnote(session, t);
}

function offerOf({ session, t, onNewGame, onResume }: ViewProps) {
  const { line, previous, settings } = session;
  if (settings.mode === "view") return null;
  if (line.over) return { label: t.playAgain, act: onNewGame };
  return previous && { label: t.lastGame, act: () => onResume(previous) };
}
