import type { Moment } from "../../../analysis/findings";
import { openingName } from "../../../model/opening-name";
import { samePath } from "../../../model/tree";
import type { Strings } from "../../../strings";
import { once } from "../../../ui/second-tap";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

/** What was wrong with a move; empty if nothing was. */
export function comment({ grade, discs, cost, square }: Moment, t: Strings): string {
  const words = studyWords(t).review;
  if (discs === undefined) {
    return grade ? `${words.seems[grade](square)} ${words.estimatedCost(cost)}` : "";
  }
  return [grade && words.was[grade](square), discs && words.cost(discs)].filter(Boolean).join(" ");
}

/** The one thing most worth saying of the move on the board. */
export function Advice({ study, session, t }: StudyProps) {
  const words = studyWords(t);
  const { line } = session;
  const { path, previous, current } = line;
  const { lastEdit, replacing } = study;
  if (replacing) {
    return (
      <p key="replacing" class="advice" role="status">
        {words.replacing(replacing.at(-1) ?? "")}{" "}
        <button type="button" class="link" onClick={() => study.goTo(replacing)}>
          {words.review.cancel}
        </button>
      </p>
    );
  }
  if (lastEdit && session.game.deleted && samePath(lastEdit.path, path)) {
    const { square, after } = lastEdit;
    return (
      <p key="edited" class="advice" role="alert">
        {after ? words.replaced(square, ...after) : words.deleted(square)}{" "}
        <button type="button" class="link" onClick={once(() => study.undoDelete())}>
          {t.undo}
        </button>
      </p>
    );
  }
  const moment = study.momentAt(path);
  const better = moment?.better;
  if (!better) {
    const last = previous?.toMove && current.move && t.played(previous.toMove, current.move);
    return <p class="advice muted">{openingName(line, t.lang) || last || words.start}</p>;
  }
  return (
    <p class="advice">
      {comment(moment, t)}{" "}
      <button type="button" class="link" onClick={() => study.goTo([...path.slice(0, -1), better])}>
        {words.review.better(better)}
      </button>
    </p>
  );
}
