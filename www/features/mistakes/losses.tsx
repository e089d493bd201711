// In My games: the discs that a player lost in each reviewed game, and their mistakes to retry.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Library } from "../../library/library";
import type { Strings } from "../../strings";
import { Choice } from "../../ui/choice";
import { clipped } from "../../ui/clipped";
import { once } from "../../ui/second-tap";
import { historyOf, PHASES, type ReviewedGame, seatsByPlayer, VISITOR } from "./history";
import { type Queued, queueOf } from "./queue";
import { mistakeWords } from "./words";

const MOST_PLAYERS = 30;
/** The chart's top is a multiple of this. */
const GRID = 20;

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

interface Props {
  library: Library;
  t: Strings;
  onRetry(queue: Queued[]): void;
  onFailure(error: unknown): void;
}

async function load(library: Library, chosen: string | undefined) {
  const seats = await seatsByPlayer(library);
  const players = [...seats.keys()].slice(0, MOST_PLAYERS);
  const player = chosen ?? players[0] ?? VISITOR;
  return { players, player, history: await historyOf(library, seats.get(player) ?? []) };
}

export function Losses({ library, t, onRetry, onFailure }: Props) {
  const words = mistakeWords(t);
  const [chosen, setChosen] = useState<string>();
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof load>>>();
  useLayoutEffect(() => {
    let isWanted = true;
    load(library, chosen).then((found) => isWanted && setLoaded(found), onFailure);
    return () => {
      isWanted = false;
    };
  }, [chosen]);
  if (!loaded?.players.length) return null;

  const { players, player, history } = loaded;
  const mean = (discs: number[]) => (sum(discs) / (history.length || 1)).toFixed(1);
  const queue = queueOf(history);
  const names = players.map((name) => [name, name === VISITOR ? words.visitor : clipped(name)]);
  return (
    <details class="progress">
      <summary>{words.summary(mean(history.flatMap(({ lost }) => lost)), history.length)}</summary>
      <div class="stack">
        {history.length > 0 && <Chart history={history} t={t} />}
        <ul class="phases">
          {PHASES.map((phase, index) => (
            <li key={phase} data-phase={phase}>
              {words.phases[phase]} <b>{mean(history.map(({ lost }) => lost[index] ?? 0))}</b>
            </li>
          ))}
        </ul>
        <div class="buttons">
          {(players.length > 1 || player !== VISITOR) && (
            <Choice<string>
              label={words.player}
              values={players}
              names={Object.fromEntries(names)}
              value={player}
              onChoose={setChosen}
            />
          )}
          {queue.length > 0 ? (
            <button type="button" class="action" onClick={once(() => onRetry(queue))}>
              {words.retry(queue.length)}
            </button>
          ) : (
            <span class="small">{words.noneLeft}</span>
          )}
        </div>
      </div>
    </details>
  );
}

/** A bar for each game, with the opening at its foot. */
function Chart({ history, t }: { history: ReviewedGame[]; t: Strings }) {
  const most = Math.round(Math.max(...history.map(({ lost }) => sum(lost))));
  const top = GRID * (Math.floor(most / GRID) + 1);
  const days = new Intl.DateTimeFormat(t.lang, { dateStyle: "medium" });
  const [first, last] = [history[0], history.at(-1)].map((game) => days.format(game?.time));
  const label = mistakeWords(t).chart(first ?? "", last ?? "", most);
  return (
    <div class="loss-chart" role="img" aria-label={label}>
      <span>{top}</span>
      <span>0</span>
      <div class="bars">
        {history.map(({ id, side, time, lost }) => (
          <div key={id + side} title={`${days.format(time)}: ${sum(lost).toFixed(1)}`}>
            {PHASES.map((phase, index) => (
              <i
                key={phase}
                data-phase={phase}
                style={{ height: `${(100 * (lost[index] ?? 0)) / top}%` }}
              />
            ))}
          </div>
        ))}
      </div>
      <p>
        <span>{first}</span>
        <span>{last !== first && last}</span>
      </p>
    </div>
  );
}
