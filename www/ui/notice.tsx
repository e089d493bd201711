import type { Work } from "../model/engine-task";
import type { Notice } from "../model/session";
import type { Strings } from "../strings";
import type { ViewProps } from "./props";

function wordsOf(notice: Notice, t: Strings): string {
  if ("news" in notice) return t[notice.news];
  return "text" in notice ? notice.text : t.restarted(notice.restartedWith);
}

/** Why the engine's work has stopped, or else the session's notice; and that games are not saved. */
export function NoticeView({ session, t, work, onExport }: ViewProps & { work?: Work }) {
  const { notice, isUnsaved } = session;
  const failure = work?.failure;
  const text = failure ? t.fault(failure) : notice && wordsOf(notice, t);
  const action = !failure && notice && "action" in notice && notice.action;
  if (!text && !isUnsaved) return null;
  function onClick() {
    if (failure) work.retry();
    else if (notice) session.notify(null);
    else session.isUnsaved = false;
  }
  return (
    <div class="notice" part="notice" role="alert">
      <p>{[text, isUnsaved && t.notSaved].filter(Boolean).join(" ")}</p>
      {isUnsaved && (
        <button type="button" class="plain" part="export" onClick={onExport}>
          {t.exportGames}
        </button>
      )}
      {action && (
        <button
          type="button"
          class="plain"
          onClick={() => {
            session.notify(null);
            action.act();
          }}
        >
          {action.label}
        </button>
      )}
      <button type="button" class="action" part={failure ? "try-again" : "ok"} onClick={onClick}>
        {failure ? t.retry : t.dismiss}
      </button>
    </div>
  );
}
