import { advantage, seenBy } from "../../../analysis/value";
import { MARKS } from "../../../analysis/words";
import type { Scene } from "../../../board/scene";
import { playedLine } from "../../../model/game";
import { startsWith } from "../../../model/tree";
import { announcement, captionOf } from "../../../ui/commentary";
import { Frame, Stage } from "../../../ui/frame";
import { NoticeView } from "../../../ui/notice";
import { sceneOf } from "../../../ui/scene";
import { Scoreboard } from "../../../ui/scoreboard";
import { Tool, ViewTools } from "../../../ui/toolbar";
import { PuzzleView } from "../../puzzles/puzzle-view";
import type { Retry } from "../retry";
import { studyWords } from "../words";
import { Advice, comment } from "./advice";
import { CoachCard } from "./coach-card";
import { coachMarks, coachTints } from "./coach-marks";
import { coachWords } from "./coach-words";
import { Depth } from "./depth";
import { Evaluation } from "./evaluation";
import { MoveBox } from "./move-box";
import { MoveList } from "./move-list";
import { Panes } from "./panes";
import type { StudyProps } from "./props";
import { ReviewPanel } from "./review-panel";
import { StudyMenu } from "./study-menu";

export function StudyView(props: StudyProps) {
  const { study } = props;
  if (study.retry) return <RetryView {...props} retry={study.retry} />;
  const coached = study.coach.isOpen;
  const keys = {
    ArrowUp: () => study.switchVariation(-1),
    ArrowDown: () => study.switchVariation(1),
  };
  return (
    <Frame {...props} kind="notated study paned" stepping keys={keys} announcement={spoken(props)}>
      <Scoreboard {...props} />
      <Stage
        {...props}
        scene={studyScene(props)}
        leavesFocus
        onHover={(square) => (study.pointed = square)}
      />
      <div class="panel" part="controls">
        <div class={coached ? "status coach" : "status"} part="status">
          {coached ? <CoachCard {...props} /> : <Evaluation {...props} />}
          <NoticeView {...props} work={study.work} />
        </div>
        {!coached && (
          <div class="about-move">
            <MoveBox {...props} />
            <Advice {...props} />
          </div>
        )}
        <div class="notes">
          <Panes {...props} />
          <p class="forecast" aria-live="polite">
            {study.forecast.sentence(props.t)}
          </p>
          {study.isAnalysing && <Depth {...props} />}
          <ReviewPanel {...props} />
          <MoveList {...props} />
          <slot name="actions" />
        </div>
        <ViewTools {...props}>
          <StudyMenu {...props} />
        </ViewTools>
      </div>
    </Frame>
  );
}

function spoken(props: StudyProps): string {
  const { session, t, study } = props;
  const coached = study.coach.moment;
  if (study.coach.isChoosing) return studyWords(t).coach.choosing;
  if (coached?.ply === session.line.ply + 1) {
    const { cost, advice, reason } = coachWords(props, coached);
    return [cost, advice, reason].join(" ");
  }
  const moment = study.momentAt(session.line.path);
  return [announcement(session, t), study.authorsComment, moment && comment(moment, t)]
    .filter(Boolean)
    .join(" ");
}

function studyScene({ session, t, study }: StudyProps): Scene {
  const { line } = session;
  const { analysis, coach } = study;
  const scene = sceneOf(session);
  const coached = coach.moment;
  if (coached?.ply === line.ply + 1) {
    return {
      ...scene,
      hint: coached.best,
      marks: coachMarks(coached, coach.lesson, t),
      tints: coachTints(coached, coach.lesson),
    };
  }
  const { played } = studyWords(t);
  const candidates = (analysis?.moves ?? []).map(({ square, value }) => {
    const own = seenBy(line.current.toMove, value);
    const candidate = { square, share: advantage(own), ...captionOf(own, t) };
    if (!startsWith(playedLine(session.game), [...line.path, square])) return candidate;
    return { ...candidate, heading: played, spoken: `${candidate.spoken}, ${played}` };
  });
  // The better move belongs to the position before the mistake.
  const next = line.ply < line.length ? study.momentAt(line.at(line.ply + 1).path) : undefined;
  const hint = study.isAnalysing ? analysis?.line[0] : next?.better;
  const grade = study.momentAt(line.path)?.grade;
  const badge = study.node?.mark ?? (grade ? MARKS[grade] : undefined);
  return { ...scene, candidates, hint: hint ?? null, badge, tints: study.forecast.tints(t) };
}

function RetryView({ retry, ...props }: StudyProps & { retry: Retry }) {
  const { study, t } = props;
  const { moment, puzzle, series } = retry;
  const words = studyWords(t).review;
  const source = words.source(series.number, series.total, moment.ply, moment.square);
  return (
    <PuzzleView {...props} puzzle={puzzle} source={source}>
      {series.next && (
        <Tool
          name="next-mistake"
          icon="hurry"
          label={words.nextMistake}
          urgent={puzzle.feedback?.kept && !puzzle.wantsSolution}
          fleeting
          act={series.next}
        />
      )}
      <Tool
        name="done"
        icon="m6 6 12 12M18 6 6 18"
        label={words.done}
        act={() => study.endRetry()}
      />
    </PuzzleView>
  );
}
