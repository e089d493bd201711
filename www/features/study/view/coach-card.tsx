import type { Moment } from "../../../analysis/findings";
import { Icon } from "../../../ui/icon";
import { studyWords } from "../words";
import { BestLine } from "./best-line";
import { coachWords } from "./coach-words";
import type { StudyProps } from "./props";

/** The moves that cost most, and what the coach says of the one that is open. */
export function CoachCard({ moment, ...props }: StudyProps & { moment: Moment }) {
  const { coach } = props.study;
  const words = studyWords(props.t).coach;
  const [cost, advice, reason] = coachWords(props, moment);
  const better = coach.lesson?.better;
  return (
    <section class="words" aria-label={words.title}>
      <div class="row">
        {coach.moments.map((one) => (
          <button
            key={one.ply}
            type="button"
            class={one.ply === moment.ply ? "action" : "plain"}
            aria-pressed={one.ply === moment.ply}
            onClick={() => coach.open(one)}
          >
            {words.moment(one.ply)}
          </button>
        ))}
        <button type="button" class="close" aria-label={words.close} onClick={() => coach.close()}>
          <Icon path="m6 6 12 12M18 6 6 18" />
        </button>
      </div>
      <p class="headline">
        {cost} <span>{advice}</span>
      </p>
      <p class="reason">{reason}</p>
      {better && (
        <BestLine {...props} named from={better.path} moves={better.squares.slice(better.ply)} />
      )}
    </section>
  );
}
