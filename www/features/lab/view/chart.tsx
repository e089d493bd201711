// Across, everything is placed in per cent, so a chart fits any width with its text unscaled.

import { type Point, seriesOf } from "../experiments/results";
import type { Column, Plan } from "../experiments/types";
import { threeDigits, words } from "../words";

const HEIGHT = 220;
const LINE_HEIGHT = 14;

/** The share of the width that a linear axis leaves clear at each end. */
const INSET = 0.06;

interface Scales {
  /** From 0 to 1. */
  across(column: Column): number;
  down(value: number): number;
}

const percent = (share: number) => `${100 * share}%`;

export function Chart({ plan, points }: { plan: Plan; points: Point[] }) {
  const { axis, measure } = plan;
  const ticks = measure.ticks(Math.max(0, ...points.map(({ high }) => high)));
  const scales: Scales = {
    across: (column) => placeOnAxis(axis, column),
    down: (value) => HEIGHT * (1 - value / Math.max(...ticks)),
  };
  const lines = seriesOf(plan).map((series) => points.filter((point) => point.series === series));
  return (
    <div class={plan.series ? "chart keyed" : "chart"}>
      <p class="axis-names" aria-hidden="true">
        <span>{measure.name}</span>
        <span>{plan.series?.name}</span>
      </p>
      <svg height={HEIGHT} role="img" aria-label={words.chart(measure.name, axis.name)}>
        {ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${scales.down(tick)})`}>
            <line class={tick === measure.par ? "par" : "rule"} x2="100%" />
            <text x={-8} dy={4} text-anchor="end">
              {measure.format(tick)}
            </text>
          </g>
        ))}
        {axis.columns.map((column) => (
          <text key={column} x={percent(scales.across(column))} y={HEIGHT + 18}>
            {typeof column === "number" ? threeDigits(column) : column}
          </text>
        ))}
        {lines.map((line, index) => (
          <g key={index} style={{ color: shade(index, lines.length) }}>
            {line.map((point, place) => (
              <Mark key={point.column} {...{ plan, point, scales }} previous={line[place - 1]} />
            ))}
          </g>
        ))}
        {plan.series && <Keys lines={lines} scales={scales} />}
      </svg>
      <p class="axis-name" aria-hidden="true">
        {axis.name}
      </p>
      {points.length === 0 && <p class="unmeasured">{words.unmeasured}</p>}
    </div>
  );
}

function placeOnAxis({ columns, scale }: Plan["axis"], column: Column) {
  if (scale !== "linear" || columns.length === 1) {
    return (columns.indexOf(column) + 0.5) / columns.length;
  }
  const [first, last] = [Number(columns[0]), Number(columns.at(-1))];
  return INSET + ((1 - 2 * INSET) * (Number(column) - first)) / (last - first);
}

/** The series are in order, so they run from a second colour to the accent. */
const shade = (index: number, count: number) =>
  `color-mix(in oklch, var(--accent) ${percent((index + 1) / count)}, var(--second))`;

interface MarkProps {
  plan: Plan;
  point: Point;
  previous?: Point;
  scales: Scales;
}

function Mark({ plan, point, previous, scales: { across, down } }: MarkProps) {
  const { format } = plan.measure;
  const x = percent(across(point.column));
  const [y, low, high] = [down(point.value), down(point.low), down(point.high)];
  const bar = plan.axis.scale === "bars";
  return (
    <g>
      <title>{words.interval(format(point.value), format(point.low), format(point.high))}</title>
      {previous && !bar && (
        <line x1={percent(across(previous.column))} y1={down(previous.value)} x2={x} y2={y} />
      )}
      <svg x={x} aria-hidden="true">
        {bar ? <rect x={-26} y={y} width={52} height={HEIGHT - y} /> : <circle cy={y} r={3.5} />}
        <path class={bar ? "error on-bar" : "error"} d={`M-4 ${low}h8m-4 0V${high}m-4 0h8`} />
        {bar && (
          <text class="figure" y={high - 6}>
            {format(point.value)}
          </text>
        )}
      </svg>
    </g>
  );
}

/** Names each line at its end, with the names moved apart where they would overlap. */
function Keys({ lines, scales: { across, down } }: { lines: Point[][]; scales: Scales }) {
  const ends = lines.flatMap((line) => line.slice(-1)).sort((a, b) => b.value - a.value);
  let above = -Infinity;
  return (
    <>
      {ends.map(({ series, column, value }, rank) => {
        const lowest = HEIGHT - (ends.length - 1 - rank) * LINE_HEIGHT;
        const y = Math.min(Math.max(down(value), above + LINE_HEIGHT), lowest);
        above = y;
        return (
          <g key={series} class="key">
            <line x1={percent(across(column))} y1={down(value)} x2="100%" y2={y} />
            <text x="100%" y={y} dx={4} dy={4} text-anchor="start">
              {series}
            </text>
          </g>
        );
      })}
    </>
  );
}
