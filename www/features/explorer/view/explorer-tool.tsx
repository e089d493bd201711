// The explorer's button and its place in a study. The rest is downloaded when it is first opened.

import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../../ui/icon";
import type { Study } from "../../study/study";
import { explorerWords } from "../words";
import { choices, choose } from "./choices";
import { Failure } from "./failure";
import type { ExplorerProps } from "./props";

export const BOOK = "M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13";

export function ExplorerTool(site: ExplorerProps) {
  const { name } = explorerWords(site.t);
  const { isOpen } = choices.value;
  return (
    <>
      <button
        slot="tool"
        type="button"
        class="explorer-tool"
        title={name}
        aria-label={name}
        aria-pressed={isOpen}
        onClick={() => choose({ isOpen: !isOpen })}
      >
        <Icon path={BOOK} />
      </button>
      {isOpen && <OpenExplorer {...site} />}
    </>
  );
}

function OpenExplorer(site: ExplorerProps) {
  const { boards, t } = site;
  const { session } = boards.shown;
  // The type alone is imported, as a study's code is downloaded only when it is needed.
  const study = "coach" in session.mode ? (session.mode as Study) : undefined;
  const [code, setCode] = useState<typeof import("./panel")>();
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => {
    if (!failure) import("./panel").then(setCode, (error) => setFailure(t.fault(error)));
  }, [failure]);
  if (!study || study.drill || study.retry) return null;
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
