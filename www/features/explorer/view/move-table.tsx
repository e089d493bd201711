import { useMemo } from "preact/hooks";
import { seenBy } from "../../../analysis/value";
import { Line } from "../../../model/line";
import { positionName } from "../../../model/opening-name";
import type { Session } from "../../../model/session";
import type { Strings } from "../../../strings";
import { figureOf, kindOf } from "../../../ui/commentary";
import type { Study } from "../../study/study";
import type { Answer } from "../explorer";
import type { Tally } from "../search";
import { explorerWords } from "../words";
import { MoveRow } from "./move-row";

/** A narrower part of a bar has no room for its figure. */
const LEAST_LABELLED = 0.17;

interface Props {
  t: Strings;
  session: Session;
  study: Study;
  answer: Answer;
}

export function MoveTable({ t, session, study, answer }: Props) {
  const words = explorerWords(t).table;
  const { moves, total, question } = answer;
  const { position, toMove } = session.line.current;
  const isCurrent = question.position === position;
  const openings = useMemo(
    () =>
      moves.map(({ squares }) =>
        positionName(Line.read(`${question.position} ${squares[0]}`), t.lang),
      ),
    [answer],
  );
  const hasEngine = study.isAnalysing;

  function engineValue(squares: string[]) {
    const found = isCurrent && study.analysis?.moves.find(({ square }) => squares.includes(square));
    if (!found) return <td />;
    const kind = kindOf(found.value);
    return (
      <td class={kind} title={t.kinds[kind]}>
        {figureOf(seenBy(toMove, found.value))}
      </td>
    );
  }
  return (
    <table class="explorer-moves" aria-label={words.label}>
      <thead>
        <tr>
          <th scope="col">{words.move}</th>
          <th scope="col">{words.games}</th>
          <th scope="col">{words.results}</th>
          {hasEngine && <th scope="col">{words.engine}</th>}
        </tr>
      </thead>
      <tbody>
        {moves.map((move, rank) => (
          <MoveRow key={rank} {...{ session, study, isCurrent }} {...move} name={openings[rank]}>
            <td>
              {t.whole(move.games)} <small>{t.percent(move.games / total.games)}</small>
            </td>
            <Results t={t} tally={move} />
            {hasEngine && engineValue(move.squares)}
          </MoveRow>
        ))}
      </tbody>
      {(moves.length !== 1 || moves[0]?.games !== total.games) && (
        <tfoot>
          <tr>
            <th scope="row">{words.all}</th>
            <td>{t.whole(total.games)}</td>
            <Results t={t} tally={total} />
            {hasEngine && <td />}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

/** How the games with a result ended, as a bar. */
function Results({ t, tally }: { t: Strings; tally: Tally }) {
  const words = explorerWords(t).table;
  const { black, draw, white, unknown, games } = tally;
  if (unknown === games) return <td class="small">{words.noResult}</td>;
  const label = words.outcomes(black, draw, white, unknown);
  return (
    <td>
      <div class="explorer-results" role="img" aria-label={label} title={label}>
        {(["black", "draw", "white"] as const).map((outcome) => {
          const share = tally[outcome] / (games - unknown);
          return (
            <span key={outcome} data-outcome={outcome} style={{ flexGrow: share }}>
              {share >= LEAST_LABELLED && t.percent(share)}
            </span>
          );
        })}
      </div>
    </td>
  );
}
