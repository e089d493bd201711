import { useLayoutEffect, useMemo } from "preact/hooks";
import { roughly } from "../../../analysis/value";
import { positionName } from "../../../model/opening-name";
import type { Session } from "../../../model/session";
import type { Strings } from "../../../strings";
import { figureOf } from "../../../ui/commentary";
import type { Study } from "../../study/study";
import { BookLookup } from "../book";
import { explorerWords } from "../words";
import { Failure } from "./failure";
import { MoveRow } from "./move-row";

/** The opening book's moves, with their values and names. */
export function BookTable({ t, session, study }: { t: Strings; session: Session; study: Study }) {
  const { book: words, table, loading } = explorerWords(t);
  const lookup = useMemo(() => new BookLookup(session), [session]);
  useLayoutEffect(() => lookup.work.activate(), [lookup]);
  const { found, work } = lookup;
  if (work.failure)
    return <Failure t={t} text={t.fault(work.failure)} onRetry={() => work.retry()} />;
  if (!found?.moves.length) return <p class="explorer-note">{found ? words.none : loading}</p>;
  const isCurrent = found.position === session.line.current.position;
  return (
    <table class="explorer-moves book" aria-label={words.label}>
      <thead>
        <tr>
          <th scope="col">{words.label}</th>
          <th scope="col">{table.engine}</th>
        </tr>
      </thead>
      <tbody>
        {found.moves.map(({ squares, margin, reached }, rank) => (
          <MoveRow
            key={rank}
            {...{ session, study, squares, isCurrent }}
            name={positionName(reached, t.lang)}
          >
            <td>{figureOf(roughly(margin))}</td>
          </MoveRow>
        ))}
      </tbody>
    </table>
  );
}
