// What a game downloads when it is first asked for its search or a forecast.

import type { Scene } from "../../board/scene";
import type { Session } from "../../model/session";
import type { ViewProps } from "../../ui/props";
import { outcomeOf, ratingsOf, sentenceOf } from "./account";
import css from "./playouts.css?inline";
import { ReplaySlider, ReplayStage, ReplayStatus, titleOf } from "./replay-view";
import { Show } from "./show";
import { type ShowProps, Wall } from "./wall";

export function begin(session: Session) {
  const show = new Show(session);
  return {
    css,
    activate: () => show.activate(),
    parts: (props: ViewProps, scene: Scene) => partsOf({ ...props, show }, scene),
  };
}

/** What the playouts add to the view of a game, or put in place of its own parts. */
function partsOf(props: ShowProps, scene: Scene) {
  const { session, show, t } = props;
  const { latest, forecast, replay } = show;
  // News of a pass, or the button for the last game, takes half of the status.
  const isBrief = !!(session.previous || session.line.current.passed);
  const sentence = latest ? sentenceOf(latest, t, isBrief) : "";
  const isThinking = !!latest && session.enginesTurn;
  const replayProps = replay && { ...props, replay };
  return {
    scene: { ...scene, candidates: candidatesOf(props, scene), tints: forecast.tints(t) },
    footnote: (!isThinking && forecast.sentence(t)) || sentence,
    /** A watched game has too many moves to hear about each search. */
    spoken: replayProps
      ? `${t.sentence(titleOf(replayProps))} ${outcomeOf(replay.line, t)}`
      : session.humansTurn && (forecast.sentence(t) || sentence),
    wall: <Wall {...props} />,
    stage: replayProps && <ReplayStage {...replayProps} />,
    status: replayProps && <ReplayStatus {...replayProps} />,
    slider: replayProps && <ReplaySlider {...replayProps} />,
  };
}

/** A hint or a forecast takes the place of the last search's ratings. */
function candidatesOf({ session, show, t }: ShowProps, { candidates }: Scene) {
  const { engine, settings } = session;
  const job = engine.job?.purpose === "hint" ? engine.job : !settings.showForecast && show.latest;
  if (!job || !settings.showSearch) return candidates;
  const gathering = job.done ? [] : candidates;
  return ratingsOf(job, t).map((rated) => ({
    share: gathering.find(({ square }) => square === rated.square)?.share ?? 0,
    ...rated,
  }));
}
