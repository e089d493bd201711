import { progressOf } from "../../model/engine-player";
import { personsSide } from "../../model/game";
import { budgetOf } from "../../model/player";
import type { Session } from "../../model/session";
import { nextLevel } from "../../model/settings";
import { footnote, headline, news } from "../../ui/commentary";
import type { ViewProps } from "../../ui/props";
import { Action, LastGameButton, Status } from "../../ui/status";

const LONG_SEARCH_MS = 300;

/** The search under way, once it has gone on for long enough to be worth a progress bar. */
export function longSearch({ engine: { job } }: Session) {
  if (!job?.search || job.done || job.failure) return null;
  return job.search.ms < LONG_SEARCH_MS ? null : job;
}

/** After a win against the engine, a harder game; after a loss, an easier one; if there is one. */
export function suggestedStep({ game, line: { winner }, settings }: Session) {
  const side = winner && personsSide(game);
  const way = winner === side ? "harder" : "easier";
  return side && nextLevel(settings, way) ? way : null;
}

/** Whose move it is, how the search is going, and the one thing most worth doing next. */
export function PlayStatus({ aboutPlayouts, ...props }: ViewProps & { aboutPlayouts?: string }) {
  const { session, t, onNewGame } = props;
  const search = longSearch(session);
  return (
    <Status {...props} title={headline(session, t)} detail={smallPrint(props, aboutPlayouts)}>
      {session.line.over ? (
        <Action
          name="play-again"
          label={t.playAgain}
          isPlain={!!suggestedStep(session)}
          act={onNewGame}
        />
      ) : (
        <LastGameButton {...props} />
      )}
      {search && <progress aria-label={t.progress} value={progressOf(search)} />}
    </Status>
  );
}

function smallPrint({ session, t }: ViewProps, aboutPlayouts?: string): string {
  const long = longSearch(session);
  if (aboutPlayouts && !session.line.over) return news(session, t) || aboutPlayouts;
  if (!long?.search) return footnote(session, t);
  const { search, settings } = long;
  if (search.style === "master") return t.depth(search.depth);
  return t.searched(search.playouts, budgetOf(settings));
}
