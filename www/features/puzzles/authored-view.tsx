import { tagOf } from "../../model/game";
import { clipped } from "../../ui/clipped";
import { announcement, headline, howToMove } from "../../ui/commentary";
import { Frame, Stage } from "../../ui/frame";
import { NoticeView } from "../../ui/notice";
import { pointersOn } from "../../ui/pointers";
import type { ViewProps } from "../../ui/props";
import { sceneOf } from "../../ui/scene";
import { Scoreboard } from "../../ui/scoreboard";
import { step, Tool } from "../../ui/toolbar";
import type { AuthoredPuzzle } from "./authored-puzzle";
import { commentsOn, Notation } from "./notation";
import { homeKey, ICONS, PuzzleStatus, prompt, refusal, type StatusText } from "./parts";
import { puzzleWords } from "./words";

type Props = ViewProps & { puzzle: AuthoredPuzzle };

export function AuthoredView(props: Props) {
  const { session, t, puzzle } = props;
  const { line, game, settings } = session;
  const { state, start, wrongTry, notes } = puzzle;
  const stepping = state !== "solving" || !!wrongTry;
  const status = statusOf(props);
  const hint = state === "shown" ? (line.plies[line.ply + 1]?.move ?? null) : null;
  const badge = notes.find(({ ply }) => ply === line.ply)?.mark;
  const hasStepped = line.ply < line.length || state === "shown";
  const top = hasStepped ? line.ply : (puzzle.lastTry ?? start).ply;
  const spoken = [status.title, announcement(session, t), ...commentsOn(notes, top, line.ply)];
  const names = {
    black: settings.blackName || clipped(tagOf(game, "Black")) || t.sides.black,
    white: settings.whiteName || clipped(tagOf(game, "White")) || t.sides.white,
  };
  return (
    <Frame
      {...props}
      kind="puzzle annotated"
      stepping={stepping}
      keys={homeKey(session, start.ply)}
      announcement={spoken.join(" ")}
    >
      <Scoreboard {...props} names={names} />
      <Stage
        {...props}
        scene={{ ...sceneOf(session), hint, badge, pointers: pointersOn(session) }}
      />
      <div class="panel" part="controls">
        <PuzzleStatus {...status}>
          <NoticeView {...props} />
        </PuzzleStatus>
        <Notation t={t} notes={notes} ply={line.ply} top={top} />
        <div class="toolbar">
          <Tool
            name="try-again"
            icon={ICONS.again}
            label={t.retry}
            enabled={stepping}
            urgent={!!wrongTry}
            act={() => puzzle.retry()}
          />
          <Tool
            name="previous"
            icon="previous"
            label={t.previous}
            {...step(props, stepping ? session.undoPly : -1)}
          />
          <Tool
            name="next"
            icon="next"
            label={t.next}
            {...step(props, stepping ? session.redoPly : -1)}
          />
          <Tool
            name="solution"
            icon={ICONS.solution}
            label={puzzleWords(t).solution}
            enabled={state !== "shown"}
            act={() => puzzle.reveal()}
          />
        </div>
      </div>
    </Frame>
  );
}

function statusOf({ session, t, puzzle }: Props): StatusText {
  const words = puzzleWords(t);
  const { line } = session;
  const { state, start, reader, wrongTry, lastTry } = puzzle;
  const result = line.over ? headline(session, t) : "";
  if (state === "solved") return { title: words.solved, detail: result, isRight: true };
  if (state === "shown") {
    const title = words.answer(`${line.plies[start.ply + 1]?.move}`);
    return { title, detail: result || words.stepThrough };
  }
  if (wrongTry) {
    const detail = line.length > wrongTry.ply ? words.seeWhy : "";
    return {
      title: words.notAnswer(`${wrongTry.current.move}`),
      detail: result || detail,
      isRight: false,
    };
  }
  if (lastTry) {
    return {
      title: words.right(`${lastTry.current.move}`),
      detail: prompt(session, t),
      isRight: true,
    };
  }
  return {
    title: reader ? words.aims.best(t.sides[reader]) : "",
    detail: refusal(session, t) || howToMove(session, t),
  };
}
