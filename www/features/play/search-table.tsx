import type { SearchResult } from "../../engine";
import type { MasterResult } from "../../model/search";
import type { Strings } from "../../strings";
import { captionOf } from "../../ui/commentary";
import type { ViewProps } from "../../ui/props";

const ROWS = 5;

/** The best moves of the latest search, which stay to be read after the engine has moved. */
export function SearchTable({ session: { engine }, t }: ViewProps) {
  const search = engine.job?.search ?? engine.lastSearch;
  return (
    <div class="search" part="search">
      {search?.style === "master" ? (
        <Margins search={search} t={t} />
      ) : search?.playouts ? (
        <Playouts search={search} t={t} />
      ) : (
        <p>{t.noSearchYet}</p>
      )}
    </div>
  );
}

function Playouts({ search, t }: { search: SearchResult; t: Strings }) {
  const moves = search.moves.filter(({ playouts }) => playouts > 0).slice(0, ROWS);
  return (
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
              <progress aria-hidden="true" value={playouts} max={search.playouts} />
            </td>
            <td>{t.compact(playouts)}</td>
            <td>{t.percent(winRate)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Margins({ search, t }: { search: MasterResult; t: Strings }) {
  return (
    <table aria-label={t.candidates}>
      <thead>
        <tr>
          <th>{t.columns.move}</th>
          <th class="bar">{t.columns.margin}</th>
        </tr>
      </thead>
      <tbody>
        {search.moves.slice(0, ROWS).map(({ move, ...value }) => (
          <tr key={move}>
            <th scope="row">{move}</th>
            <td class="bar">{captionOf(value, t).spoken}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
