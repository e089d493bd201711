import type { ComponentChildren } from "preact";
import { standingSentence } from "../../analysis/words";
import { announcement, headline, howToMove } from "../../ui/commentary";
import { Frame, Stage } from "../../ui/frame";
import { NoticeView } from "../../ui/notice";
import type { ViewProps } from "../../ui/props";
import { sceneOf } from "../../ui/scene";
import { Scoreboard } from "../../ui/scoreboard";
import { step, Tool } from "../../ui/toolbar";
import { Notation } from "./notation";
import { homeKey, ICONS, PuzzleStatus, refusal } from "./parts";
import type { Feedback, Puzzle } from "./puzzle";
import { puzzleWords } from "./words";

type Props = ViewProps & {
  puzzle: Puzzle;
  /** Where the puzzle comes from. */
  source?: string;
  /** What its author says of the position, shown until the solution is. */
  comment?: string;
  /** Controls that go above the source. */
  series?: ComponentChildren;
  /** More tools. */
  children?: ComponentChildren;
};

export function PuzzleView({ source, comment, series, children, ...props }: Props) {
  const { session, t, puzzle } = props;
  const words = puzzleWords(t);
  const game = session.line;
  const { solution, start, wantsSolution } = puzzle;
  const feedback = wantsSolution ? null : puzzle.feedback;
  const [title, detail] = feedback ? verdictText(props, feedback) : taskText(props);
  const hint = solution && (game.plies[game.ply + 1]?.move ?? null);
  const spoken = `${announcement(session, t)} ${title} ${detail}`;
  return (
    <Frame
      {...props}
      kind={comment ? "puzzle annotated" : "puzzle"}
      stepping={!!solution}
      keys={homeKey(session, start.ply)}
      announcement={spoken}
    >
      <Scoreboard {...props} />
      <Stage {...props} scene={{ ...sceneOf(session), hint }} />
      <div class="panel" part="controls">
        <PuzzleStatus title={title} detail={detail} isRight={feedback?.kept}>
          <NoticeView {...props} work={puzzle.work} />
        </PuzzleStatus>
        {series && <div class="series">{series}</div>}
        {comment && !solution ? (
          <Notation t={t} notes={[{ ply: start.ply, comment }]} ply={game.ply} top={0} />
        ) : (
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
        )}
        <div class="toolbar">
          <Tool
            name="try-again"
            icon={ICONS.again}
            label={t.retry}
            enabled={wantsSolution || game.ply > start.ply}
            urgent={feedback?.kept === false}
            act={() => puzzle.restart()}
          />
          {solution && (
            <Tool
              name="previous"
              icon="previous"
              label={t.previous}
              {...step(props, session.undoPly)}
            />
          )}
          {solution ? (
            <Tool
              key="on"
              name="next"
              icon="next"
              label={t.next}
              {...step(props, session.redoPly)}
            />
          ) : (
            <Tool
              key="on"
              name="solution"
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
  const words = puzzleWords(t);
  const { reader, goal, solution, start, value } = puzzle;
  if (!reader) return [headline(session, t), words.nothingToSolve];
  if (solution && value) {
    return [words.best(solution.plies[start.ply + 1]?.move ?? ""), standingSentence(value, t)];
  }
  if (puzzle.wantsSolution || session.line.ply > start.ply) {
    return [puzzle.work.failure ? "" : words.checking, ""];
  }
  const result = goal?.exact && (goal.margin > 0 ? "win" : goal.margin < 0 ? "limit" : "draw");
  const aim = (!puzzle.criteria?.wantsBest && result) || "best";
  return [
    goal ? words.aims[aim](t.sides[reader]) : t.toMove(reader),
    refusal(session, t) || howToMove(session, t),
  ];
}

function verdictText({ session, t, puzzle }: Props, feedback: Feedback): [string, string] {
  const words = puzzleWords(t);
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
