import { MARKS } from "../../../analysis/words";
import { tagOf } from "../../../model/game";
import type { Path } from "../../../model/tree";
import { clipped } from "../../../ui/clipped";
import { CommentText } from "../../../ui/comment";
import { figureOf } from "../../../ui/commentary";
import { factsOf } from "../../../ui/facts";
import { type Reviewed, useMoveInSight } from "../../../ui/move";
import { MoveTree } from "../../../ui/move-tree";
import { studyWords } from "../words";
import type { StudyProps } from "./props";
import { VersionChoice } from "./version-choice";

export function MoveList(props: StudyProps) {
  const { study, session, t } = props;
  const { game } = session;
  const { record } = study;
  const words = studyWords(t);
  const list = useMoveInSight([session.line, game.reviews]);
  // An author's notes come before the tools, unless the reader has asked for a review.
  const isReading = record && !study.reviewer && !study.report;
  const [title, facts] = [tagOf(game, "Title"), factsOf(game, t)];
  return (
    <nav
      ref={list}
      class={isReading ? "moves reading" : "moves"}
      data-edited={game !== record}
      aria-label={words.moves}
    >
      <VersionChoice {...props} />
      {title && (
        <p class="note title" dir="auto">
          {clipped(title)}
        </p>
      )}
      {facts && <p class="note">{facts}</p>}
      {game.comment && (
        <p class="note" dir="auto">
          <CommentText text={game.comment} t={t} />
        </p>
      )}
      <MoveTree session={session} t={t} reviewed={(path) => reviewed(props, path)} />
      {game.children.length === 0 && <p>{words.noMoves}</p>}
    </nav>
  );
}

function reviewed({ study, t }: StudyProps, path: Path): Reviewed {
  const { grade, lost } = study.momentAt(path) ?? {};
  const isEstimate = !!grade && !lost?.exact;
  const spoken = [grade && studyWords(t).review.grades[grade], isEstimate && t.kinds.estimate];
  return {
    mark: grade ? MARKS[grade] : "",
    lost: lost && figureOf({ ...lost, margin: -lost.margin }),
    spoken: spoken.filter(Boolean).join(", "),
    grade: grade ?? undefined,
    isEstimate,
  };
}
