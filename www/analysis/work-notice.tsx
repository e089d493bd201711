import { NoticeView } from "../play/view/notice";
import type { ViewProps } from "../play/view/props";
import type { EngineWork } from "./engine-work";

/** Why the engine's work has stopped, or any other notice. */
export function WorkNotice({ work, ...props }: ViewProps & { work: EngineWork }) {
  return <NoticeView {...props} failure={work.failure} onRetry={() => work.retry()} />;
}
