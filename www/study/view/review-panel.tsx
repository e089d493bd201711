import type { Side } from "../../board/scene";
import { playerName } from "../../play/commentary";
import type { Strings } from "../../strings";
import type { Findings, Moment, Review } from "../review";
import { Graph } from "./graph";
import type { StudyProps } from "./props";
import { studyWords } from "./words";

const SIDES: Side[] = ["black", "white"];

/** The offer of a review, its progress, or what it found. */
export function ReviewPanel(props: StudyProps) {
  const { study, t } = props;
  const { review, lines } = study;
  const words = studyWords(t).review;
  const working = review && !review.findings;
  const outdated = lines.mainTranscript !== (review?.game.transcript ?? "");
  return (
    <section class="review" aria-label={words.title}>
      {review?.findings && <Report {...props} review={review} findings={review.findings} />}
      {(working || outdated) && (
        <div class="row">
          {working && (
            <progress
              aria-label={words.progress}
              value={review.appraisals.length}
              max={review.game.length + 1}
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

function Report(props: StudyProps & { review: Review; findings: Findings }) {
  const { study, session, t, review, findings } = props;
  const words = studyWords(t).review;
  const { game } = review;
  const { turn } = findings;
  const moment = study.momentAt(study.node);
  const { human } = session.settings;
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
              onClick={() => study.explore(game.at(moment.ply - 1).play(`${moment.better}`))}
            >
              {words.better(moment.better)}
            </button>
          </>
        ) : turn ? (
          <button type="button" class="link" onClick={() => study.explore(game.at(turn.ply))}>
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
            onClick={() => study.startRetry(study.errorsOf(side), 0)}
          >
            {own.length ? words.retry : words.as(t.sides[side])}
          </button>
        ))}
      </div>
      <Tally {...props} />
    </>
  );
}

function Tally({ session, t, findings }: StudyProps & { findings: Findings }) {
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
          const own = findings.moments.filter((moment) => moment.side === side);
          return (
            <tr key={side} class={side}>
              <th scope="row">
                <i class="disc" />
                {playerName(session, side, t)}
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
