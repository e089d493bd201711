import { addRetried, keyOf, type Queued } from "../../features/mistakes/queue";
import { studyOn } from "../../features/study/study-on";
import { lineOf, playedLine } from "../../model/game";
import type { Boards } from "../boards";

/** Opens each mistake in its own game, one after another. */
export async function retryQueue(boards: Boards, queue: Queued[], index = 0) {
  const queued = queue[index];
  if (!queued) return;
  const { id, moment } = queued;
  const isLast = index + 1 === queue.length;
  const next = isLast ? undefined : () => void retryQueue(boards, queue, index + 1);
  // Another tab may have deleted it.
  if (!(await boards.library.get(id))) return next?.();
  await boards.studyGame(id, () => moment.ply - 1);
  await boards.shown.start();
  const { session } = boards.shown;
  if (session.game.id !== id) return;
  const onFound = () => addRetried([keyOf(queued)]);
  const series = { number: index + 1, total: queue.length, next, onFound };
  studyOn(session)?.retryOne(lineOf(session.game, playedLine(session.game)), moment, series);
  boards.shown.host.focus({ preventScroll: true });
}
