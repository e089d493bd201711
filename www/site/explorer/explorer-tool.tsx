// The explorer's button and its place in a study. The rest is downloaded when it is first opened.

import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../play/view/icon";
import type { Study } from "../../study/study";
import { explorers } from "../../study/view/explorer-slot";
import type { Site } from "../props";
import { choices } from "./choices";
import { Failure } from "./failure";
import { explorerWords } from "./words";

export const BOOK = "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13";

export function ExplorerTool(site: Site) {
  const { name } = explorerWords(site.t);
  const { isOpen } = choices;
  return (
    <>
      <button
        slot="tool"
        type="button"
        class="explorer-tool"
        title={name}
        aria-label={name}
        aria-pressed={isOpen}
        onClick={() => site.boards.showExplorer(!isOpen)}
      >
        <Icon path={BOOK} />
      </button>
      {isOpen && <OpenExplorer {...site} />}
    </>
  );
}

function OpenExplorer(site: Site) {
  const { boards, t } = site;
  // This stays on the study's board while another is shown.
  const [session] = useState(boards.shown.session);
  const [{ study }, setStudy] = useState<{ study: Study | null }>({ study: null });
  const [code, setCode] = useState<typeof import("./panel")>();
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => {
    if (!failure) import("./panel").then(setCode, (error) => setFailure(t.fault(error)));
  }, [failure]);
  useLayoutEffect(() => {
    explorers.set(session, (study) => setStudy({ study }));
    session.update();
    return () => {
      explorers.delete(session);
      session.update();
    };
  }, []);
  if (!study) return null;
  return (
    <section slot="explorer" class="explorer" aria-label={explorerWords(t).name}>
      {code ? (
        <code.Panel {...site} session={session} study={study} />
      ) : failure ? (
        <Failure t={t} text={failure} onRetry={() => setFailure("")} />
      ) : (
        <p class="explorer-note">{explorerWords(t).loading}</p>
      )}
    </section>
  );
}
