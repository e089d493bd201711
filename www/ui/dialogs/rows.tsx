import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isolated } from "../../records/bidi";
import { clipped } from "../clipped";
import { once } from "../second-tap";

/** As in lists.css. */
const ROW_PIXELS = 52;
const MOST_IN_VIEW = 12;
const SPARE_ROWS = 6;
export const MOST_ROWS = MOST_IN_VIEW + 2 * SPARE_ROWS;
/** Browsers cannot lay out much taller boxes, so a longer list scrolls faster instead. */
const MOST_PIXELS = 8_000_000;

interface Props {
  label: string;
  count: number;
  row(index: number): ComponentChildren;
  /** Called when other rows come on to the page. */
  onFirstRow?(index: number): void;
}

/** A list of any length, of which only the rows in view are on the page. */
export function Rows({ label, count, row, onFirstRow }: Props) {
  const list = useRef<HTMLUListElement>(null);
  const [{ top, view }, setScroll] = useState({ top: 0, view: 0 });
  const whole = count * ROW_PIXELS;
  const height = Math.min(whole, MOST_PIXELS);
  const reached = whole > height ? (top * (whole - view)) / (height - view) : top;
  const first = Math.max(0, Math.floor(reached / ROW_PIXELS) - SPARE_ROWS);
  const shown = Math.min(count - first, MOST_ROWS);
  useLayoutEffect(() => {
    list.current?.style.setProperty("--height", `${height}px`);
    list.current?.style.setProperty("--offset", `${first * ROW_PIXELS - reached + top}px`);
  });
  useLayoutEffect(() => onFirstRow?.(first), [first]);
  return (
    <div
      class="rows"
      onScroll={({ currentTarget: box }) =>
        setScroll({ top: box.scrollTop, view: box.clientHeight })
      }
    >
      <ul ref={list} aria-label={label}>
        {Array.from({ length: shown }, (_, place) => first + place).map((index) => (
          <li key={index} aria-posinset={index + 1} aria-setsize={count}>
            {row(index)}
          </li>
        ))}
      </ul>
    </div>
  );
}

interface GameRowProps {
  title: string;
  facts: string[];
  result: string;
  onOpen(): void;
}

export function GameRow({ title, facts, result, onOpen }: GameRowProps) {
  return (
    <button type="button" class="game-row" onClick={once(onOpen)}>
      <b>{clipped(title)}</b>
      <span class="result">{clipped(result)}</span>
      <span class="small">
        {facts
          .filter(Boolean)
          .map((fact) => isolated(clipped(fact)))
          .join(" · ")}
      </span>
    </button>
  );
}

interface SearchBoxProps {
  label: string;
  query: string;
  onQuery(query: string): void;
  status: string;
}

export function SearchBox({ label, query, onQuery, status }: SearchBoxProps) {
  return (
    <div class="finder">
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={query}
        onInput={({ currentTarget }) => onQuery(currentTarget.value)}
      />
      <span class="small" role="status">
        {status}
      </span>
    </div>
  );
}
