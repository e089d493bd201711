import { useLayoutEffect, useState } from "preact/hooks";
import type { Report } from "../../explorer/archives";
import type { GameList, GameRecord, Problem } from "../../records";
import { isolated } from "../../records/bidi";
import { mainLine } from "../../records/record";
import type { Strings } from "../../strings";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import { GameRow, Rows, SearchBox } from "./rows";
import { dialogWords } from "./words";

/** Games that were read, and what was last searched for among them. */
export interface Found {
  readonly list: GameList;
  readonly files: Blob[];
  query: string;
  /** How keeping them for the explorer goes, once that has begun. */
  kept?: Report;
}

interface ProblemsProps {
  list: Pick<GameList, "problems" | "problemCount">;
  t: Strings;
  /** Opens a game as far as its fault. */
  onOpen?(partial: GameRecord, problem: Problem): void;
}

export function Problems({ list, t, onOpen }: ProblemsProps) {
  const words = libraryWords(t).open;
  const { problems, problemCount } = list;
  if (problemCount === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="problems" role="alert" tabIndex={0}>
      {problemCount > 1 && <b>{words.problems(problemCount)}</b>}
      {problems.map(({ file, partial, ...problem }, index) => (
        <p key={index}>
          {[isolated(file), recordWords(t).problem(problem)].filter(Boolean).join(": ")}
          {partial && onOpen && (
            <button
              type="button"
              class="plain"
              onClick={() => onOpen(partial, { file, ...problem })}
            >
              {recordWords(t).openPartial(mainLine(partial).length)}
            </button>
          )}
        </p>
      ))}
      {problemCount > problems.length && <p>{words.more(problemCount - problems.length)}</p>}
    </div>
  );
}

interface WarningsProps {
  list: Pick<GameList, "warnings" | "warningCount">;
  t: Strings;
}

export function Warnings({ list: { warnings, warningCount }, t }: WarningsProps) {
  if (warningCount === 0) return null;
  const more = warningCount - warnings.length;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="problems warnings" role="note" tabIndex={0}>
      {warnings.map(({ file, ...warned }, index) => (
        <p key={index}>
          {[isolated(file), recordWords(t).warning(warned)].filter(Boolean).join(": ")}
        </p>
      ))}
      {more > 0 && <p>{libraryWords(t).open.more(more)}</p>}
    </div>
  );
}

interface Props {
  found: Found;
  t: Strings;
  onOpen(index: number): void;
}

export function GameListView({ found, t, onOpen }: Props) {
  const words = { ...dialogWords(t), ...libraryWords(t) };
  const { list } = found;
  const [query, setQuery] = useState(found.query);
  const [matches, setMatches] = useState<{ query: string; indices: number[] } | null>(null);
  useLayoutEffect(() => {
    let wanted = true;
    found.query = query;
    if (!query.trim()) setMatches(null);
    else void list.search(query).then((indices) => wanted && setMatches({ query, indices }));
    return () => {
      wanted = false;
    };
  }, [found, query]);
  const count = matches?.indices.length ?? list.length;

  function row(place: number) {
    const game = list.summary(matches?.indices[place] ?? place);
    const { black, white, event, date, result, number, moves, position } = game;
    const named = black || white;
    const title = named ? words.versus(black || "?", white || "?") : words.open.numbered(number);
    const facts = [
      game.title && named ? title : "",
      event,
      date,
      words.moves(moves),
      named || event ? "" : position,
    ];
    return (
      <GameRow
        title={game.title || title}
        facts={facts}
        result={result}
        onOpen={() => onOpen(matches?.indices[place] ?? place)}
      />
    );
  }
  return (
    <>
      <SearchBox
        label={words.open.search}
        query={query}
        onQuery={setQuery}
        status={words.open.found(count, list.length)}
      />
      <Rows key={matches?.query} label={words.open.games} count={count} row={row} />
    </>
  );
}
