import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { columnOf, rowOf } from "../../board/scene";
import type { Sample, SearchResult } from "../../engine";
import type { Job } from "../../model/engine-player";
import type { Line } from "../../model/line";
import { isMeasurable } from "../../model/speed";
import type { Strings } from "../../strings";
import type { ViewProps } from "../../ui/props";
import { isAllSampled, outcomeOf, sideOf } from "./account";
import { gameOf, layoutOf } from "./samples";
import type { Show } from "./show";
import { playoutWords } from "./words";

/** Up to this many boards, in a room this high, each says how it began and ended. */
const MOST_CAPTIONED = 10;
const LOWEST_CAPTIONED_PX = 36;
/** As in the style sheet. */
const [GAP_PX, CAPTION_PX] = [2, 14];

export type ShowProps = ViewProps & { show: Show };

/** The playouts of the search on show, or why there are none. */
export function Wall(props: ShowProps) {
  const { job, wall } = props.show;
  const search = job?.search;
  if (!job || !search || search.style === "master" || wall.length === 0) {
    return <p class="no-playouts">{whyNone(props)}</p>;
  }
  return <Boards {...props} job={job} search={search} />;
}

function whyNone({ session, show: { job }, t }: ShowProps): string {
  const words = playoutWords(t);
  if (session.settings.human === "both" || session.bot) return words.noEngine;
  if ((job?.settings.kind ?? session.settings.style) === "master") return words.master;
  if (!job?.done || job.search?.playouts) return words.explanation;
  return (job.line.current.legal.length > 1 ? words.solved : words.forced)(sideOf(job));
}

type BoardsProps = ShowProps & { job: Job; search: SearchResult };

function Boards({ show, job, search, t }: BoardsProps) {
  const { wall, replay } = show;
  const words = playoutWords(t);
  const box = useRef<HTMLDivElement>(null);
  const [[width, height], setRoom] = useState([0, 0]);
  const [tabStop, setTabStop] = useState(0);
  const isCaptioned = wall.length <= MOST_CAPTIONED && height >= LOWEST_CAPTIONED_PX;
  const { count, columns, size } = useMemo(
    () =>
      layoutOf(wall.length, { width, height, gap: GAP_PX, caption: isCaptioned ? CAPTION_PX : 0 }),
    [wall.length, width, height],
  );
  useLayoutEffect(() => {
    const measure = () => setRoom([box.current?.clientWidth ?? 0, box.current?.clientHeight ?? 0]);
    const resizes = new ResizeObserver(measure);
    if (box.current) resizes.observe(box.current);
    measure();
    return () => resizes.disconnect();
  }, []);

  function onKey(event: KeyboardEvent, index: number) {
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
    };
    const step = steps[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    box.current?.querySelectorAll("button")[index + step]?.focus();
  }
  return (
    <div
      ref={box}
      class="wall"
      role="toolbar"
      aria-label={words.wall(sideOf(job))}
      style={{ "--columns": columns, "--size": `${size}px` }}
    >
      {wall.slice(0, count).map((sample, index) => (
        <button
          // A place keeps its button, and so the focus, when another playout takes it.
          key={index}
          type="button"
          class={isCaptioned && sample.line[0] === search.move ? "chosen" : undefined}
          tabIndex={index === Math.min(tabStop, count - 1) ? 0 : -1}
          aria-pressed={sample === replay?.sample}
          onFocus={() => setTabStop(index)}
          onKeyDown={(event) => onKey(event, index)}
          onClick={() => show.startReplay(sample)}
        >
          <FinalBoard from={job.line} sample={sample} isCaptioned={isCaptioned} t={t} />
        </button>
      ))}
      {count > 0 && (count < wall.length || !isAllSampled(search)) && (
        <p class="count">
          <b>{t.playouts(search.playouts)}</b>{" "}
          {isMeasurable(search) &&
            words.speed((1000 * search.playouts) / search.ms, job.search?.threads ?? 1)}
        </p>
      )}
    </div>
  );
}

interface FinalBoardProps {
  from: Line;
  sample: Sample;
  isCaptioned: boolean;
  t: Strings;
}

/** It is drawn once, however often the search reports. */
function FinalBoard({ from, sample, isCaptioned, t }: FinalBoardProps) {
  return useMemo(() => {
    const game = gameOf(from, sample);
    // A line of no length leaves only its caps, which are the disc.
    const discs = (colour: string) =>
      [...game.current.board]
        .map((cell, index) => (cell === colour ? `M${columnOf(index)} ${rowOf(index)}h0` : ""))
        .join("");
    const sign = sample.margin > 0 ? "✓" : sample.margin < 0 ? "✗" : "=";
    return (
      <>
        <svg viewBox="-0.75 -0.75 8.5 8.5" role="img" aria-label={outcomeOf(game, t)}>
          <path class="black" d={discs("X")} />
          <path class="white" d={discs("O")} />
        </svg>
        {isCaptioned && <span aria-hidden="true">{`${sample.line[0]}\u2009${sign}`}</span>}
      </>
    );
  }, [sample, isCaptioned, t]);
}
