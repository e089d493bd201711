import { useLayoutEffect, useRef } from "preact/hooks";
import { MARKS, studyWords } from "../../analysis/words";
import type { Path } from "../../model/tree";
import { signed } from "../../play/commentary";
import { factsOf } from "../../play/facts";
import { CommentText } from "../../play/view/comment";
import { MoveTree, type Reviewed } from "../../play/view/move-tree";
import { Title } from "./annotations";
import type { StudyProps } from "./props";

export function MoveList(props: StudyProps) {
  const { study, session, t } = props;
  const { game } = session;
  const { record } = study;
  const words = studyWords(t);
  const list = useRef<HTMLElement>(null);
  useLayoutEffect(() => scrollToMove(list.current), [session.line, game.reviews]);
  // An author's notes come before the tools, unless the reader has asked for a review.
  const isReading = record && !study.reviewer && !study.report;
  const facts = record && factsOf(game, t);
  return (
    <nav
      ref={list}
      class={isReading ? "moves reading" : "moves"}
      data-edited={game !== record}
      aria-label={words.moves}
    >
      <Title {...props} />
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

/** With as much of its comment as fits. Not by scrollIntoView, which would scroll the host's page too. */
function scrollToMove(list: HTMLElement | null) {
  // The style sheet chooses what scrolls: the list, or all of the notes.
  const box = list?.querySelector<HTMLElement>(".move")?.offsetParent;
  if (!box) return;
  const move = box.querySelector<HTMLElement>('.move[aria-current="true"]');
  const last = box.querySelector<HTMLElement>('.move[aria-current="true"] + .note') ?? move;
  const [top, bottom] =
    move && last ? [move.offsetTop, last.offsetTop + last.offsetHeight] : [0, 0];
  if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
  box.scrollTop = Math.min(top, (top + bottom - box.clientHeight) / 2);
}

function reviewed({ study, t }: StudyProps, path: Path): Reviewed {
  const { grade, discs } = study.momentAt(path) ?? {};
  const isEstimate = !!grade && discs === undefined;
  const spoken = [grade && studyWords(t).review.grades[grade], isEstimate && t.kinds.estimate];
  return {
    mark: grade ? MARKS[grade] : "",
    lost: discs ? signed(-discs) : "",
    spoken: spoken.filter(Boolean).join(", "),
    grade: grade ?? undefined,
    isEstimate,
  };
}
