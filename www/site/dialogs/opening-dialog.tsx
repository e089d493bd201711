import { useLayoutEffect, useState } from "preact/hooks";
import { readSettings } from "../../element/attributes";
import { Seat } from "../../play/shared-engine";
import { balancedOpening } from "../../study/opening";
import { Oracle } from "../../study/oracle";
import type { Site } from "../features";
import { closeDialog, openDialog } from "./dialog";
import { dialogWords } from "./words";

export function open(site: Site) {
  openDialog(site.t.site.opening, <Seeking {...site} />, site.t, "narrow");
}

/** Starts a game from a balanced opening, unless it is closed first. */
function Seeking({ boards, t }: Site) {
  const [failure, setFailure] = useState("");
  useLayoutEffect(() => {
    const seat = new Seat(() => {});
    const cancel = new AbortController();
    async function seek() {
      const game = await balancedOpening(new Oracle(await seat.engine(), cancel.signal));
      closeDialog();
      boards.playFrom(
        game.position,
        readSettings((name) => boards.play.getAttribute(name), t).human,
      );
    }
    seek().catch((error: Error) => setFailure(error.message));
    return () => {
      cancel.abort();
      seat.leave();
    };
  }, []);
  return <p role="status">{failure || dialogWords(t).opening.seeking}</p>;
}
