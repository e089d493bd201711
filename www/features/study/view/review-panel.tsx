import { PASSES } from "../../../analysis/depths";
import { once } from "../../../ui/second-tap";
import { studyWords } from "../words";
import { Graph } from "./graph";
import type { StudyProps } from "./props";

/** The graph of a review, and the pass that is under way or the offer of the next. */
export function ReviewPanel(props: StudyProps) {
  const { study, t } = props;
  const { report, reviewer, lacksReview } = study;
  const words = studyWords(t).review;
  const isUnfinished = !lacksReview && report && report.passes < PASSES;
  return (
    <section class="review" aria-label={words.title}>
      {report && <Graph {...props} report={report} />}
      {(reviewer || lacksReview || isUnfinished) && (
        <div class="row">
          {reviewer && !study.work && (
            <div class="words">
              <p>{reviewer.pass > 1 ? words.deepening : words.reviewing}</p>
              <progress aria-label={words.progress} value={study.progress} />
            </div>
          )}
          {!reviewer && isUnfinished && <p class="words">{words.provisional}</p>}
          <button
            type="button"
            class={reviewer || report ? "plain" : "action"}
            onClick={once(() => (reviewer ? study.cancelReview() : study.startReview()))}
          >
            {reviewer ? words.cancel : isUnfinished ? words.deepen : words.start}
          </button>
        </div>
      )}
    </section>
  );
}
