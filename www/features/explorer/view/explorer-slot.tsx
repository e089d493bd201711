// The explorer's place in a study. The rest is downloaded when it is first opened.

import { useLayoutEffect, useState } from "preact/hooks";
import { studyOn } from "../../study/study-on";
import { explorerWords } from "../words";
import { Failure } from "./failure";
import type { ExplorerProps } from "./props";

export function ExplorerSlot(site: ExplorerProps) {
  const { boards, t } = site;
  const { session } = boards.shown;
  const study = studyOn(session);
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
