import { useLayoutEffect, useState } from "preact/hooks";
import type { Report } from "../../features/explorer/archives";
import type { GameList } from "../../records";
import type { Strings } from "../../strings";
import { libraryWords } from "../../strings/library-words";
import { GameRow, Rows, SearchBox } from "../../ui/dialogs/rows";
import { dialogWords } from "../../ui/dialogs/words";

/** Games that were read, and what was last searched for among them. */
export interface Found {
  readonly list: GameList;
  readonly files: Blob[];
  query: string;
  /** How keeping them for the explorer goes, once that has begun. */
  kept?: Report;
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
