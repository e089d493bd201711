import { useContext } from "preact/hooks";
import { progressOf } from "../../model/engine-player";
import { budgetOf } from "../../model/player";
import type { Session } from "../../model/session";
import { footnote, headline, news } from "../../ui/commentary";
import { Hidden } from "../../ui/controls";
import type { ViewProps } from "../../ui/props";
import { Action, LastGameButton, Status } from "../../ui/status";
import { suggestedGame } from "./suggestion";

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
function NextGame({ session, t, standing, newGames, onNewGame }: ViewProps) {
  const hidden = useContext(Hidden);
  const suggested = suggestedGame(session, standing);
  const start = newGames?.repeat ?? onNewGame;
  if (!suggested || hidden.includes(suggested.way ?? "")) {
    return <Action name="play-again" label={t.playAgain} act={start} />;
  }
  const { way, level, change } = suggested;
  function act() {
    session.set(change);
    start();
  }
  if (!way) return <Action name="play-again" label={t.playAgain} act={act} />;
  const label = t.nextGame[way];
  const more = { note: t.step(level), title: t.playAgainAt(label, level) };
  return <Action name={way} label={label} more={more} act={act} />;
}

function smallPrint({ session, t, standing }: ViewProps, aboutPlayouts?: string): string {
  const rating = session.isOver && standing?.news(session.game, t);
  if (rating) return rating;
  const long = longSearch(session);
  if (aboutPlayouts && !session.isOver) return news(session, t) || aboutPlayouts;
  if (!long?.search) return footnote(session, t);
  const { search, settings } = long;
  if (search.style === "master") return t.depth(search.depth);
  return t.searched(search.playouts, budgetOf(settings));
}
