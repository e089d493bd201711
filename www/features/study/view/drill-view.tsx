import { useMemo } from "preact/hooks";
import type { Mark, Scene } from "../../../board/scene";
import { BoardMenu } from "../../../ui/board-menu";
import { announcement } from "../../../ui/commentary";
import { Frame, Stage } from "../../../ui/frame";
import { NoticeView } from "../../../ui/notice";
import { sceneOf } from "../../../ui/scene";
import { Scoreboard } from "../../../ui/scoreboard";
import { ignoreSecondTap } from "../../../ui/second-tap";
import { Tool } from "../../../ui/toolbar";
import type { Note } from "../../puzzles/answers";
import { commentsOn, Notation } from "../../puzzles/notation";
import { ICONS, PuzzleStatus, type StatusText } from "../../puzzles/parts";
import { drillNotes } from "../drill/notes";
import type { Schedule } from "../drill/schedule";
import { studyWords } from "../words";
import { DrillChoice } from "./drill-choice";
import { type DrillProps, drillStatus } from "./drill-words";

/** A drill, in the study's place. It shows nothing that would give an answer away. */
export function DrillView(props: DrillProps) {
  const { session, t, drill } = props;
  const { line } = session;
  const { run, result } = drill;
  const status = drillStatus(props);
  const notes = useMemo(() => drillNotes(drill, session), [run, line, result]);
  const top = result ? result.target.path.length + Number(drill.showsAnswer) : line.ply;
  const nameOf = (side: string) => (side === run?.side ? t.you : studyWords(t).drill.opponent);
  const names = run ? { black: nameOf("black"), white: nameOf("white") } : t.sides;

  function onBoardKey(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.repeat || !drill.isAtLineEnd) return;
    event.preventDefault();
    event.stopPropagation();
    drill.nextLine();
  }
  function onPanelClick(event: MouseEvent) {
    const button = (event.target as Element).closest("button");
    if (button && !button.closest(".board-menu")) ignoreSecondTap(event);
  }
  return (
    <Frame
      {...props}
      kind="notated study drill"
      stepping={false}
      announcement={spoken(props, status, notes)}
    >
      <Scoreboard {...props} names={names} />
      <div class="drill-board" onKeyDownCapture={onBoardKey}>
        <Stage {...props} scene={drillScene(props, notes)} />
      </div>
      <div class="panel" part="controls" onClickCapture={onPanelClick}>
        <PuzzleStatus {...status}>
          <NoticeView {...props} />
        </PuzzleStatus>
        {!run && <DrillChoice {...props} />}
        {run && <Progress {...props} schedule={run.schedule} />}
        {run && <Notation t={t} notes={notes} ply={line.ply} top={top} />}
        <DrillTools {...props} />
      </div>
    </Frame>
  );
}

/** How far the drill has come, and at its end the moves that were missed. */
function Progress({ study, drill, t, schedule }: DrillProps & { schedule: Schedule }) {
  const words = studyWords(t).drill;
  const { found, total, toRepeat } = schedule;
  const missed = [...schedule.missed].flatMap(({ answers }) => answers[0] ?? []);
  if (drill.isComplete && missed.length > 0) {
    return (
      <p class="drill-missed">
        {words.missed}
        {missed.map(({ path, square }) => (
          <button key={`${path}`} type="button" class="link" onClick={() => study.endDrill(path)}>
            {path.length} {square}
          </button>
        ))}
      </p>
    );
  }
  return (
    <div class="drill-progress">
      <progress aria-label={words.progress} value={found} max={total} />
      <p>
        {[words.found(found, total), ...(toRepeat ? [words.toRepeat(toRepeat)] : [])].join(" · ")}
      </p>
    </div>
  );
}

/** Each step has a tool of its own, so that the keyboard goes back to the board when that is used. */
function DrillTools(props: DrillProps) {
  const { study, drill, t } = props;
  const { drill: words, review } = studyWords(t);
  const { run, isComplete, isAtLineEnd, showsAnswer } = drill;
  return (
    <div class="toolbar">
      {run && !isAtLineEnd && (
        <Tool
          key={`show ${showsAnswer}`}
          name="show-move"
          icon={ICONS.solution}
          label={words.showMove}
          enabled={drill.human !== "none" && !showsAnswer}
          act={() => drill.showAnswer()}
        />
      )}
      {isAtLineEnd && !isComplete && (
        <Tool
          name="next-line"
          icon="hurry"
          label={words.nextLine}
          urgent
          act={() => drill.nextLine()}
        />
      )}
      {isComplete && (
        <Tool
          name="drill-again"
          icon={ICONS.again}
          label={words.restart}
          act={() => drill.reset()}
        />
      )}
      <Tool
        name={run ? "done" : "cancel"}
        icon="m6 6 12 12M18 6 6 18"
        label={run ? review.done : review.cancel}
        urgent={isComplete}
        act={() => study.endDrill()}
      />
      <BoardMenu {...props} />
    </div>
  );
}

function drillScene({ session, t, drill }: DrillProps, notes: Note[]): Scene {
  const { line } = session;
  const { question, result, run } = drill;
  const scene = sceneOf(session);
  if (!question || !drill.showsAnswer || !session.humansTurn) {
    return { ...scene, badge: question ? undefined : notes[line.ply]?.mark };
  }
  const words = studyWords(t).drill;
  const mark = (square: string, shape: Mark["shape"], spoken: string) => ({
    square,
    shape,
    spoken,
    side: run?.side,
  });
  const marks = question.answers.map(({ square }) => mark(square, "disc", words.studysMove));
  if (result?.square) marks.push(mark(result.square, "cross", words.wrongMove));
  return { ...scene, hint: question.answers[0]?.square ?? null, marks };
}

/** For a screen reader: a verdict when it is news, the board, and the comments that have come to light. */
function spoken({ session, t, drill }: DrillProps, status: StatusText, notes: Note[]): string {
  const words = studyWords(t).drill;
  const { run, result, question, isAtLineEnd, isComplete, showsAnswer } = drill;
  const board = announcement(session, t);
  if (!run) return `${status.title} ${status.detail}`;
  if (question && !showsAnswer) return result ? board : `${status.title} ${board}`;
  const comments = commentsOn(notes, result?.target.path.length ?? session.line.ply, Infinity);
  if (showsAnswer) return [status.title, status.detail, ...comments].join(" ");
  const end = isComplete ? [status.detail] : [words.lineEnd, words.enterGoesOn];
  return [status.title, board, ...comments, ...(isAtLineEnd ? end : [])].join(" ");
}
