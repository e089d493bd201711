import { advantage, seenBy } from "../../analysis/value";
import { MARKS, studyWords } from "../../analysis/words";
import type { Scene } from "../../board/scene";
import { announcement, captionOf } from "../../play/commentary";
import { Frame, Stage } from "../../play/view/frame";
import { sceneOf } from "../../play/view/scene";
import { Scoreboard } from "../../play/view/scoreboard";
import { Tool, ViewTools } from "../../play/view/toolbar";
import { PuzzleView } from "../../puzzles/puzzle-view";
import type { Retry } from "../study";
import { Annotations } from "./annotations";
import { Evaluation } from "./evaluation";
import { MoveList } from "./move-list";
import type { StudyProps } from "./props";
import { comment, ReviewPanel } from "./review-panel";

export function StudyView(props: StudyProps) {
  const { session, t, study } = props;
  if (study.retry) return <RetryView {...props} retry={study.retry} />;
  const moment = study.momentAt(session.line.path);
  const told = [announcement(session, t), moment && comment(moment, t)].filter(Boolean).join(" ");
  const keys = {
    ArrowUp: () => study.switchVariation(-1),
    ArrowDown: () => study.switchVariation(1),
  };
  return (
    <Frame {...props} kind="study" stepping keys={keys} announcement={told}>
      <Scoreboard {...props} />
      <Stage {...props} scene={studyScene(props)} leavesFocus />
      <div class="panel" part="controls">
        <Evaluation {...props} />
        <div class="notes">
          <ReviewPanel {...props} />
          <Annotations {...props} />
          <slot name="actions" />
          <MoveList {...props} />
        </div>
        <ViewTools {...props} />
      </div>
    </Frame>
  );
}

function studyScene({ session, t, study }: StudyProps): Scene {
  const { analysis } = study;
  const moment = study.momentAt(session.line.path);
  const candidates = (analysis?.moves ?? []).map(({ square, value }) => {
    const own = seenBy(session.line.current.toMove, value);
    return { square, share: advantage(own), ...captionOf(own, t) };
  });
  const hint = session.settings.showSearch ? analysis?.line[0] : moment?.better;
  const badge = study.node?.mark ?? (moment?.grade ? MARKS[moment.grade] : undefined);
  return { ...sceneOf(session, t), candidates, hint: hint ?? null, badge };
}

function RetryView({ retry, ...props }: StudyProps & { retry: Retry }) {
  const { study, t } = props;
  const { line, moments, moment, puzzle } = retry;
  const words = studyWords(t).review;
  const index = moments.indexOf(moment);
  const source = words.source(index + 1, moments.length, moment.ply, moment.square);
  return (
    <PuzzleView {...props} puzzle={puzzle} source={source}>
      {index + 1 < moments.length && (
        <Tool
          icon="hurry"
          label={words.nextMistake}
          urgent={puzzle.feedback?.kept && !puzzle.wantsSolution}
          act={() => study.startRetry(line, moments, index + 1)}
        />
      )}
      <Tool icon="m6 6 12 12M18 6 6 18" label={words.done} act={() => study.endRetry()} />
    </PuzzleView>
  );
}
