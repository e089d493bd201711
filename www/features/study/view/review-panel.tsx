import { PASSES } from "../../../analysis/depths";
import { SIDES } from "../../../model/line";
import { sideName } from "../../../ui/commentary";
import { once } from "../../../ui/second-tap";
import type { Report } from "../report";
import { studyWords } from "../words";
import { DrillButton } from "./drill-choice";
import { Graph } from "./graph";
import type { StudyProps } from "./props";

/** The offer of a review, its progress, and what it found. */
export function ReviewPanel(props: StudyProps) {
  const { study, session, t } = props;
  const { report } = study;
  return (
    <section class="review" aria-label={studyWords(t).review.title}>
      {report && <Graph {...props} report={report} />}
      {session.game.children.length > 0 && (
        <div class="row offers">
          <Progress {...props} />
          <DrillButton {...props} />
        </div>
      )}
      {report && <Turn {...props} report={report} />}
      {report && <Practice {...props} report={report} />}
      {report && <Tally {...props} report={report} />}
    </section>
  );
}

/** The pass that is under way, or the offer of the next. */
function Progress({ study, t }: StudyProps) {
  const { report, reviewer, lacksReview } = study;
  const words = studyWords(t).review;
  const isUnfinished = !lacksReview && report && report.passes < PASSES;
  if (!reviewer && !lacksReview && !isUnfinished) return null;
  return (
    <>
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
    </>
  );
}

/** Said only once no deeper pass can change it. */
function Turn({ study, t, report }: StudyProps & { report: Report }) {
  const words = studyWords(t).review;
  const { line, findings, passes } = report;
  const { turn } = findings;
  if (passes < PASSES && turn?.discs === undefined) return null;
  if (!turn) return <p class="row">{words.neverTurned}</p>;
  return (
    <p class="row">
      <button type="button" class="link" onClick={() => study.goTo(line.at(turn.ply).path)}>
        {words.turned(turn.ply, turn.square)}
      </button>
      {turn.discs === undefined && <span class="tag">{t.kinds.estimate}</span>}
    </p>
  );
}

function Practice({ study, t, report }: StudyProps & { report: Report }) {
  const { review: words, coach: coachWords } = studyWords(t);
  const { coach } = study;
  const own = coach.side;
  const retriable = (own ? [own] : SIDES).filter((side) => study.errorsOf(side).length > 0);
  return (
    <div class="row practice">
      {coach.hasAdvice && !coach.isOpen && (
        <button type="button" class="action" onClick={() => coach.open()}>
          {coachWords.title}
        </button>
      )}
      <div class="row">
        {retriable.length === 0 && <span>{words.noMistakes}</span>}
        {retriable.length > 0 && !own && <span>{words.retry}</span>}
        {retriable.map((side) => (
          <button
            key={side}
            type="button"
            class="action"
            onClick={() => study.startRetry(report.line, study.errorsOf(side), 0)}
          >
            {own ? words.retry : words.as(t.sides[side])}
          </button>
        ))}
      </div>
    </div>
  );
}

function Tally({ session, t, report }: StudyProps & { report: Report }) {
  const { columns } = studyWords(t).review;
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          <th>{columns.mistake}</th>
          <th>{columns.blunder}</th>
          <th>{columns.discs}</th>
        </tr>
      </thead>
      <tbody>
        {SIDES.map((side) => {
          const own = report.findings.moments.filter((moment) => moment.side === side);
          return (
            <tr key={side} class={side}>
              <th scope="row">
                <i class="disc" />
                {sideName(session, side, t)}
              </th>
              <td>{own.filter(({ grade }) => grade === "mistake").length}</td>
              <td>{own.filter(({ grade }) => grade === "blunder").length}</td>
              <td>{own.reduce((sum, { discs = 0 }) => sum + discs, 0)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
