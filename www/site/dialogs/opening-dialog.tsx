import { useLayoutEffect, useState } from "preact/hooks";
import { Evaluator } from "../../analysis/evaluator";
import { balancedOpening } from "../../analysis/opening";
import { EngineLease } from "../../model/engine-lease";
import { closeDialog, openDialog } from "../../ui/dialogs/dialog";
import { dialogWords } from "../../ui/dialogs/words";
import type { Site } from "../props";

export function open(site: Site) {
  openDialog(site.t.site.opening, <OpeningSearch {...site} />, site.t, "narrow");
}

/** Starts a game from a balanced opening, unless it is closed first. */
function OpeningSearch({ boards, t }: Site) {
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => {
    const lease = new EngineLease();
    const cancel = new AbortController();
    async function seek() {
      const game = await balancedOpening(new Evaluator(await lease.engine(), cancel.signal));
      closeDialog();
      boards.playFrom(game.position, boards.play.session.settings.human);
    }
    seek().catch((error) => setFailure(t.fault(error)));
    return () => {
      cancel.abort();
      lease.leave();
    };
  }, []);
  return <p role="status">{failure || dialogWords(t).opening.seeking}</p>;
}
