import type { Mistake } from "../../../analysis/lesson";
import { Icon } from "../../../ui/icon";
import { studyWords } from "../words";
import { BestLine } from "./best-line";
import { coachWords } from "./coach-words";
import type { StudyProps } from "./props";

/** The moves that the coach has chosen, and what it says of the one that is open. */
export function CoachCard(props: StudyProps) {
  const { coach } = props.study;
  const { moment, moments } = coach;
  const words = studyWords(props.t).coach;
  return (
    <section class="words" aria-label={words.title}>
      <div class="row">
        {!moment && <p class="choosing">{words.choosing}</p>}
        {moments.map(({ ply }) => (
          <button
            key={ply}
            type="button"
            class={ply === moment?.ply ? "action" : "plain"}
            aria-pressed={ply === moment?.ply}
            onClick={() => coach.open(ply)}
          >
            {words.moment(ply)}
          </button>
        ))}
        <button type="button" class="close" aria-label={words.close} onClick={() => coach.close()}>
          <Icon path="m6 6 12 12M18 6 6 18" />
        </button>
      </div>
      {moment && <Explanation {...props} moment={moment} />}
    </section>
  );
}

function Explanation({ moment, ...props }: StudyProps & { moment: Mistake }) {
  const { cost, advice, reason, definition, correction } = coachWords(props, moment);
  const { lesson, moments } = props.study.coach;
  const better = lesson?.better;
  return (
    <>
      <p class="headline">
        {cost} <span>{advice}</span>
      </p>
      <p class="reason">{reason}</p>
      {definition && <p class="note definition">{definition}</p>}
      {correction && <p class="note">{correction}</p>}
      <div class="ending">
        {better && (
          <BestLine {...props} named from={better.path} moves={better.squares.slice(better.ply)} />
        )}
        {moment.ply === moments.at(-1)?.ply && <slot name="next-game" />}
      </div>
    </>
  );
}
