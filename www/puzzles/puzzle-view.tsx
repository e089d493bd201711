import type { ComponentChildren } from "preact";
import { standingSentence, studyWords } from "../analysis/words";
import { WorkNotice } from "../analysis/work-notice";
import type { Session } from "../model/session";
import { announcement, headline } from "../play/commentary";
import { Frame, Stage } from "../play/view/frame";
import type { ViewProps } from "../play/view/props";
import { sceneOf } from "../play/view/scene";
import { Scoreboard } from "../play/view/scoreboard";
import { step, Tool } from "../play/view/toolbar";
import type { Feedback, Puzzle } from "./puzzle";

const ICONS = {
  again: "M5 5v5h5M5 10a7.5 7.5 0 1 1 0 4.5",
  solution:
    "M2.5 12S6 6 12 6s9.5 6 9.5 6-3.5 6-9.5 6-9.5-6-9.5-6zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  kept: "m5 12.5 4.5 4.5L19 7.5",
  lost: "m7 7 10 10M17 7 7 17",
};

type Props = ViewProps & {
  puzzle: Puzzle;
  /** Where the puzzle comes from. */
  source?: string;
  /** Controls that go above the source. */
  series?: ComponentChildren;
  /** More tools. */
  children?: ComponentChildren;
};

/** A page that sets a series of puzzles takes up each one, and gives the view for it. */
export const puzzleHosts = new WeakMap<
  Session,
  (puzzle: Puzzle) => (props: ViewProps) => ComponentChildren
>();

export function PuzzleView({ source, series, children, ...props }: Props) {
  const { session, t, puzzle } = props;
  const words = studyWords(t).puzzle;
  const game = session.line;
  const { solution, start, wantsSolution } = puzzle;
  const feedback = wantsSolution ? null : puzzle.feedback;
  const [title, detail] = feedback ? verdictText(props, feedback) : taskText(props);
  const hint = solution && (game.plies[game.ply + 1]?.move ?? null);
  const told = `${announcement(session, t)} ${title} ${detail}`;
  return (
    <Frame {...props} kind="puzzle" stepping={!!solution} announcement={told}>
      <Scoreboard {...props} />
      <Stage {...props} scene={{ ...sceneOf(session, t), hint }} />
      <div class="panel" part="controls">
        <div class="status" part="status">
          {feedback && (
            <svg class="outcome" data-kept={feedback.kept} viewBox="0 0 24 24" aria-hidden="true">
              <path d={feedback.kept ? ICONS.kept : ICONS.lost} />
            </svg>
          )}
          <div class="words">
            <p class="headline">{title}</p>
            <p class="footnote">{detail}</p>
          </div>
          <WorkNotice {...props} work={puzzle.work} />
        </div>
        {series && <div class="series">{series}</div>}
        <p class="aside">
          {solution
            ? solution.plies
                .slice(start.ply + 1)
                .map(({ move }, index) => (
                  <span
                    key={move}
                    data-current={start.ply + index + 1 === game.ply}
                  >{`${move} `}</span>
                ))
            : source}
        </p>
        <div class="toolbar">
          <Tool
            icon={ICONS.again}
            label={t.retry}
            enabled={wantsSolution || game.ply > start.ply}
            urgent={feedback?.kept === false}
            act={() => puzzle.restart()}
          />
          {solution && (
            <Tool icon="previous" label={t.previous} {...step(props, session.undoPly)} />
          )}
          {solution ? (
            <Tool key="on" icon="next" label={t.next} {...step(props, session.redoPly)} />
          ) : (
            <Tool
              key="on"
              icon={ICONS.solution}
              label={words.solution}
              enabled={!!puzzle.reader}
              act={() => puzzle.reveal()}
            />
          )}
          {children}
        </div>
      </div>
    </Frame>
  );
}

/** What is asked of the reader, or shown to them. */
function taskText({ session, t, puzzle }: Props): [string, string] {
  const words = studyWords(t).puzzle;
  const { reader, goal, solution, start, value } = puzzle;
  if (!reader) return [headline(session, t), words.nothingToSolve];
  if (solution && value) {
    return [words.best(solution.plies[start.ply + 1]?.move ?? ""), standingSentence(value, t)];
  }
  if (puzzle.wantsSolution || session.line.ply > start.ply) return [words.checking, ""];
  const result = goal?.exact && (goal.margin > 0 ? "win" : goal.margin < 0 ? "limit" : "draw");
  const aim = (!puzzle.standard?.wantsBest && result) || "best";
  const refused = session.refused && t.refusals[session.refused.reason](session.refused.square);
  return [goal ? words.aims[aim](t.sides[reader]) : t.toMove(reader), refused || t.howToMove];
}

function verdictText({ session, t, puzzle }: Props, feedback: Feedback): [string, string] {
  const words = studyWords(t).puzzle;
  const { kept, square, discs, loss, value } = feedback;
  const { over } = session.line;
  const detail = over ? headline(session, t) : standingSentence(value, t);
  const stake = puzzle.goal?.margin === 0 ? "draw" : "win";
  if (!kept) {
    if (discs && loss) return [words.lost[stake](square), detail];
    const stillWins = discs && (puzzle.goal?.margin ?? 0) > 0;
    return [stillWins ? words.keptLess(square, discs) : words.worse(square), detail];
  }
  if (over) return [words.solved, detail];
  if (discs === undefined) return [words.good(square), detail];
  return [discs ? words.keptLess(square, discs) : words.best(square), detail];
}
