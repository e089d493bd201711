import { useLayoutEffect, useState } from "preact/hooks";
import type { GameList } from "../../records";
import type { Strings } from "../../strings";
import { libraryWords } from "../../strings/library-words";
import { recordWords } from "../../strings/record-words";
import { Finder, GameRow, Rows } from "./rows";
import { dialogWords } from "./words";

/** Games that were read, and what was last searched for among them. */
export interface Found {
  readonly list: GameList;
  query: string;
}

export function Problems({
  list,
  t,
}: {
  list: Pick<GameList, "problems" | "problemCount">;
  t: Strings;
}) {
  const words = libraryWords(t).open;
  const { problems, problemCount } = list;
  if (problemCount === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="problems" role="alert" tabIndex={0}>
      {problemCount > 1 && <b>{words.problems(problemCount)}</b>}
      {problems.map((problem, index) => (
        <p key={index}>
          {[problem.file, recordWords(t).problem(problem)].filter(Boolean).join(": ")}
        </p>
      ))}
      {problemCount > problems.length && <p>{words.more(problemCount - problems.length)}</p>}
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
      <Finder
        label={words.open.search}
        query={query}
        onQuery={setQuery}
        status={words.open.found(count, list.length)}
      />
      <Rows key={matches?.query} label={words.open.games} count={count} row={row} />
    </>
  );
}
