import type { Notice } from "../../model/session";
import type { Strings } from "../../strings";
import type { ViewProps } from "./props";

function wordsOf(notice: Notice, t: Strings): string {
  if ("notSaved" in notice) return t.notSaved;
  if ("news" in notice) return t[notice.news];
  return "text" in notice ? notice.text : t.restarted(notice.restartedWith);
}

/** Why the engine has stopped, or else the session's notice, if it has one. */
export function NoticeView(props: ViewProps & { failure?: Error | null; onRetry(): void }) {
  const { session, t, failure, onRetry, onExport } = props;
  const { notice } = session;
  const text = failure ? t.fault(failure) : notice && wordsOf(notice, t);
  if (!text) return null;
  return (
    <div class="notice" part="notice" role="alert">
      <p>{text}</p>
      {!failure && notice && "notSaved" in notice && (
        <button type="button" class="plain" onClick={onExport}>
          {t.exportGames}
        </button>
      )}
      <button
        type="button"
        class="action"
        onClick={() => (failure ? onRetry() : session.notify(null))}
      >
        {failure ? t.retry : t.dismiss}
      </button>
    </div>
  );
}
