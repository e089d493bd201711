import { PASSES } from "../../../analysis/depths";
import { lossesOf, PARTS } from "../../../analysis/losses";
import { SIDES } from "../../../model/line";
import { sideName } from "../../../ui/commentary";
import type { Report } from "../report";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

/** What a review found in the game as a whole, and the ways to learn from it. */
export function ReportPane(props: StudyProps) {
  const { report } = props.study;
  const words = studyWords(props.t);
  return (
    <section class="pane" aria-label={words.report}>
      {!report && <p class="muted">{words.review.none}</p>}
      {report && <Tally {...props} report={report} />}
      {report && <Turn {...props} report={report} />}
      {report && <Practice {...props} report={report} />}
    </section>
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
  const { tally } = studyWords(t).review;
  const sides = SIDES.map((side) => {
    const moments = report.findings.moments.filter((moment) => moment.side === side);
    return { side, moments, losses: lossesOf(moments) };
  });
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col" class={side}>
              <i class="disc" />
              {sideName(session, side, t)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PARTS.map((part) => (
          <tr key={part} class={part}>
            <th scope="row">{tally[part]}</th>
            {sides.map(({ side, losses: { [part]: loss } }) => (
              <td key={side}>
                {loss.discs} <small>{tally.average(loss.average.toFixed(1))}</small>
              </td>
            ))}
          </tr>
        ))}
        {(["mistake", "blunder"] as const).map((kind) => (
          <tr key={kind}>
            <th scope="row">{tally[kind]}</th>
            {sides.map(({ side, moments }) => (
              <td key={side}>{moments.filter(({ grade }) => grade === kind).length}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
