import type { ViewProps } from "./props";

const ROWS = 5;

/** The most-tried moves of the latest search, which stay to be read after the engine has moved. */
export function SearchTable({ session: { thinker }, t }: ViewProps) {
  const search = thinker.thought?.search ?? thinker.lastSearch;
  const moves = (search?.moves ?? [])
    .filter(({ playouts }) => playouts > 0)

    .slice(0, ROWS);
  return (
    <div class="search" part="search">
      {moves.length === 0 ? (
        <p>{t.noSearchYet}</p>
      ) : (
        <table aria-label={t.candidates}>
          <thead>
            <tr>
              <th>{t.columns.move}</th>
              <th colSpan={2}>{t.columns.playouts}</th>
              <th>{t.columns.winRate}</th>
            </tr>
          </thead>
          <tbody>
            {moves.map(({ move, playouts, winRate }) => (
              <tr key={move}>
                <th scope="row">{move}</th>
                <td class="bar">
                  <progress aria-hidden="true" value={playouts} max={search?.playouts} />
                </td>
                <td>{t.compact(playouts)}</td>
                <td>{t.percent(winRate)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
