import type { EngineTask } from "../model/engine-task";
import type { Notice } from "../model/session";
import type { Strings } from "../strings";
import type { ViewProps } from "./props";

function wordsOf(notice: Notice, t: Strings): string {
  if ("news" in notice) return t[notice.news];
  return "text" in notice ? notice.text : t.restarted(notice.restartedWith);
}

/** Why the engine's work has stopped, or else the session's notice; and that games are not saved. */
export function NoticeView({ session, t, work, onExport }: ViewProps & { work?: EngineTask }) {
  const { notice, isUnsaved } = session;
  const failure = work?.failure;
  const text = failure ? t.fault(failure) : notice && wordsOf(notice, t);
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
        <button type="button" class="plain" onClick={onExport}>
          {t.exportGames}
        </button>
      )}
      <button type="button" class="action" onClick={onClick}>
        {failure ? t.retry : t.dismiss}
      </button>
    </div>
  );
}
