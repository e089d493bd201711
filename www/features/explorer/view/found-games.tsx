import { Line } from "../../../model/line";
import { recordWords } from "../../../strings/record-words";
import { GameRow } from "../../../ui/dialogs/rows";
import { dialogWords } from "../../../ui/dialogs/words";
import type { Answer, Explorer } from "../explorer";
import { explorerWords } from "../words";
import type { ExplorerProps } from "./props";

export const FIRST_LISTED = 8;
const MORE_LISTED = 32;
const MOST_LISTED = 200;

interface Props extends ExplorerProps {
  explorer: Explorer;
  answer: Answer;
  onMore(listed: number): void;
}

export function FoundGames({ boards, t, explorer, answer, onMore }: Props) {
  const words = explorerWords(t).games;
  const { games, total, question } = answer;

  /** Opens a game at the position on the board. */
  async function open(game: Answer["games"][number]) {
    const { session } = boards.shown;
    const { position } = question;
    const { empties } = Line.read(position);
    const plyFrom = (start: string) => Line.read(start).empties - empties;
    const say = (text: string) => session.notify({ text });
    try {
      const found = game.id ?? (await explorer.record(game, position));
      if (!found) return say(words.gone);
      await boards.studyGame(found, plyFrom);
      const { line } = session;
      if (line.empties === empties && !position.startsWith(line.current.board)) say(words.turned);
    } catch (error) {
      say(recordWords(t).fault(error));
    }
  }
  return (
    <>
      <h3>{words.label}</h3>
      <ul class="explorer-games" aria-label={words.label}>
        {games.map((game) => {
          const { black, white, title, event, date, result, next = "" } = game;
          const names = (black || white) && dialogWords(t).versus(black || "?", white || "?");
          return (
            <li key={`${game.source} ${game.number}`}>
              <GameRow
                title={names || title || words.unnamed}
                facts={[next, date, event, names && title]}
                result={result}
                onOpen={() => open(game)}
              />
            </li>
          );
        })}
      </ul>
      {games.length < total.games &&
        (games.length < MOST_LISTED ? (
          <button type="button" class="plain" onClick={() => onMore(games.length + MORE_LISTED)}>
            {words.more}
          </button>
        ) : (
          <p class="explorer-note">{words.narrow(games.length)}</p>
        ))}
    </>
  );
}
