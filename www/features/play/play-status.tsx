import { useContext } from "preact/hooks";
import { progressOf } from "../../model/engine-player";
import { budgetOf } from "../../model/player";
import type { Session } from "../../model/session";
import { suggestedStep } from "../../model/suggestion";
import { footnote, headline, news } from "../../ui/commentary";
import { Hidden } from "../../ui/controls";
import type { ViewProps } from "../../ui/props";
import { Action, LastGameButton, Status } from "../../ui/status";

const LONG_SEARCH_MS = 300;

/** The search under way, once it has gone on for long enough to be worth a progress bar. */
export function longSearch({ engine: { job } }: Session) {
  if (!job?.search || job.done || job.failure) return null;
  return job.search.ms < LONG_SEARCH_MS ? null : job;
}

/** Whose move it is, how the search is going, and the one thing most worth doing next. */
export function PlayStatus({ aboutPlayouts, ...props }: ViewProps & { aboutPlayouts?: string }) {
  const { session, t } = props;
  const search = longSearch(session);
  return (
    <Status {...props} title={headline(session, t)} detail={smallPrint(props, aboutPlayouts)}>
      {session.isOver ? <NextGame {...props} /> : <LastGameButton {...props} />}
      {search && <progress aria-label={t.progress} value={progressOf(search)} />}
    </Status>
  );
}

/** Another game like the last, at the step that is suggested if there is one. */
function NextGame({ session, t, newGames, onNewGame }: ViewProps) {
  const hidden = useContext(Hidden);
  const step = suggestedStep(session);
  const start = newGames?.repeat ?? onNewGame;
  if (!step || hidden.includes(step.way)) {
    return <Action name="play-again" label={t.playAgain} act={start} />;
  }
  const label = t.nextGame[step.way];
  const more = { note: t.step(step.level), title: t.playAgainAt(label, step.level) };
  function act() {
    session.set({ ...step?.change });
    start();
  }
  return <Action name={step.way} label={label} more={more} act={act} />;
}

function smallPrint({ session, t }: ViewProps, aboutPlayouts?: string): string {
  const long = longSearch(session);
  if (aboutPlayouts && !session.isOver) return news(session, t) || aboutPlayouts;
  if (!long?.search) return footnote(session, t);
  const { search, settings } = long;
  if (search.style === "master") return t.depth(search.depth);
  return t.searched(search.playouts, budgetOf(settings));
}
