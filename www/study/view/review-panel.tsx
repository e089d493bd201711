import type { Moment } from "../../analysis/review";
import { studyWords } from "../../analysis/words";
import { personsSide } from "../../model/game";
import { SIDES } from "../../model/line";
import { sideName } from "../../play/commentary";
import type { Strings } from "../../strings";
import type { Report } from "../study";
import { Graph } from "./graph";
import type { StudyProps } from "./props";

/** The offer of a review, its progress, or what it found. */
export function ReviewPanel(props: StudyProps) {
  const { study, t } = props;
  const { report, reviewer: working } = study;
  const words = studyWords(t).review;
  return (
    <section class="review" aria-label={words.title}>
      {report && <ReportView {...props} report={report} />}
      {(working || (!report && study.lacksReview)) && (
        <div class="row">
          {working && (
            <progress
              aria-label={words.progress}
              value={working.appraisals.length}
              max={working.game.length + 1}
            />
          )}
          <button
            type="button"
            class={working ? "plain" : "action"}
            onClick={() => (working ? study.cancelReview() : study.startReview())}
          >
            {working ? words.cancel : words.start}
          </button>
        </div>
      )}
    </section>
  );
}

/** What was wrong with a move; empty if nothing was. */
export function comment({ grade, discs, square }: Moment, t: Strings): string {
  const words = studyWords(t).review;
  return [grade && words.was[grade](square), discs && words.cost(discs)].filter(Boolean).join(" ");
}

function ReportView(props: StudyProps & { report: Report }) {
  const { study, session, t, report } = props;
  const words = studyWords(t).review;
  const { line } = report;
  const { turn } = report.findings;
  const moment = study.momentAt(session.line.path);
  const human = personsSide(session.game) ?? session.settings.human;
  const own = SIDES.filter((side) => side === human);
  const retriable = (own.length ? own : SIDES).filter((side) => study.errorsOf(side).length > 0);
  return (
    <>
      <Graph {...props} />
      <p class="comment">
        {moment?.better ? (
          <>
            {comment(moment, t)}{" "}
            <button
              type="button"
              class="link"
              onClick={() => study.goTo([...line.at(moment.ply - 1).path, `${moment.better}`])}
            >
              {words.better(moment.better)}
            </button>
          </>
        ) : turn ? (
          <button type="button" class="link" onClick={() => study.goTo(line.at(turn.ply).path)}>
            {words.turned(turn.ply, turn.square)}
          </button>
        ) : (
          words.neverTurned
        )}
      </p>
      <div class="row">
        {retriable.length === 0 && <span>{words.noMistakes}</span>}
        {retriable.length > 0 && own.length === 0 && <span>{words.retry}</span>}
        {retriable.map((side) => (
          <button
            key={side}
            type="button"
            class="action"
            onClick={() => study.startRetry(line, study.errorsOf(side), 0)}
          >
            {own.length ? words.retry : words.as(t.sides[side])}
          </button>
        ))}
      </div>
      <Tally {...props} />
    </>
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
