// biome-ignore-all lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
import { headingsOf, type Point, placeOf } from "../experiments/results";
import type { Plan } from "../experiments/types";
import { t, words } from "../words";

export function DataTable({ title, plan, points }: { title: string; plan: Plan; points: Point[] }) {
  return (
    <details>
      <summary>{words.dataTable}</summary>
      <section class="scroller" aria-label={words.dataOf(title)} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {headingsOf(plan).map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map((point) => (
              <tr key={placeOf(point).join()}>
                {placeOf(point).map((place, index) => (
                  <th key={index} scope="row">
                    {place.toLocaleString(t.lang)}
                  </th>
                ))}
                {[point.value, point.low, point.high].map((figure, index) => (
                  <td key={index}>{plan.measure.format(figure)}</td>
                ))}
                <td>{point.tally}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </details>
  );
}
