import { footnote, headline } from "../commentary";
import { longSearch, type ViewProps } from "./props";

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
      {session.game.over && <slot name="actions" />}
      {offer && (
        <button type="button" class="action" onClick={offer.act}>
          {offer.label}
        </button>
      )}
      {search && (
        <progress aria-label={t.progress} value={search.soFar.playouts} max={search.playouts} />
      )}
      <EngineNotice
        {...props}
        failure={session.thinker.thought?.failure}
        onRetry={() => session.retry()}
      />
    </div>
  );
}

function smallPrint({ session, t }: ViewProps): string {
  const { thought, lastSearch } = session.thinker;
  const latest = thought?.search ?? lastSearch;
  const hasNews = session.refused || session.bulletin.marginIn(session.game) !== undefined;
  if (session.settings.showSearch && !hasNews && latest?.playouts && latest.ms > 0) {
    return t.speed((latest.playouts / latest.ms) * 1000, latest.threads);
  }
  const search = longSearch(session);
  return search ? t.searched(search.soFar.playouts, search.playouts) : footnote(session, t);
}

function offerOf({ session, t, onNewGame, onSettings }: ViewProps) {
  const { game, abandoned, settings } = session;
  if (settings.mode === "view") return null;
  if (game.over) return { label: t.playAgain, act: onNewGame };
  if (!abandoned) return null;
  const act = () => {
    onSettings({ human: abandoned.human });
    session.resume(abandoned.game);
  };
  return { label: t.lastGame, act };
}

function newsOf({ session, t }: ViewProps): string | null {
  const { news } = session.bulletin;
  if (!news) return null;
  if ("notKept" in news) return t.notKept;
  return "fallback" in news ? t.fellBack(news.fallback) : t.restarted(news.restartedWith);
}

export function EngineNotice(props: ViewProps & { failure?: Error | null; onRetry(): void }) {
  const { session, t, failure, onRetry } = props;
  const told = newsOf(props);
  if (!failure && !told) return null;
  return (
    <div class="notice" part="notice" role="alert">
      <p>{failure?.message ?? told}</p>
      <button
        type="button"
        class="action"
        onClick={() => (failure ? onRetry() : session.dismissNews())}
      >
        {failure ? t.retry : t.dismiss}
      </button>
    </div>
  );
}
