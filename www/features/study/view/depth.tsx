import type { Effort } from "../../../analysis/live";
import type { Analysis } from "../../../engine";
import { signed } from "../../../ui/commentary";
import { once } from "../../../ui/second-tap";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

/** From how many empty squares a solve may take that long. Each one more than doubles the time. */
const WAITS = [
  [37, "ages"],
  [32, "hours"],
  [26, "minutes"],
] as const;

/** How deep the analysis has gone, and the ways to make it go on. */
export function Depth(props: StudyProps) {
  const { study, t } = props;
  const { analysis, live } = study;
  const words = studyWords(t).live;
  const source = analysis?.value.exact ? words.proven : analysis?.book && words.book;
  const offer = (effort: Exclude<Effort, "brief">, isDone?: boolean) => {
    const isOn = live.task?.effort === effort;
    const enabled = isOn || !isDone;
    return (
      <button
        type="button"
        class={isOn ? "action" : "plain"}
        aria-disabled={!enabled}
        onClick={once(() => enabled && (isOn ? live.stop() : live.ask(effort)))}
      >
        {isOn ? words.stop : words[effort]}
      </button>
    );
  };
  const solve = live.task?.effort === "solve" ? live.task : null;
  const { ms = 0, depth = 0 } = solve?.progress ?? {};
  return (
    <div class="depth">
      <div class="row">
        <p class="words">
          {solve
            ? words.solving(Math.floor(ms / 1000), depth)
            : source || (analysis && words.depth(analysis.depth ?? 0) + (live.task ? "…" : ""))}
        </p>
        {offer("deeper", live.isComplete)}
        {offer("solve", analysis?.value.exact)}
      </div>
      {solve && <Solving {...props} progress={solve.progress} />}
    </div>
  );
}

function Solving({ session, t, progress }: StudyProps & { progress?: Analysis }) {
  const words = studyWords(t).live;
  const { empties, current } = session.line;
  const { depth = 0, proof } = progress ?? {};
  const [, wait] = WAITS.find(([least]) => empties >= least) ?? [];
  // The search first reaches the end of the game, and then proves one move after another.
  const proven = proof ? proof.done / proof.total : 0;
  const side = current.toMove && t.sides[current.toMove];
  return (
    <>
      <progress aria-label={words.progress} value={(depth / empties + 2 * proven) / 3} />
      {proof && side && (
        <p>
          {words.settled(proof.done, proof.total)}{" "}
          {proof.done > 0 && words.atLeast(side, signed(proof.atLeast))}
        </p>
      )}
      {wait && <p>{words.waits[wait](empties)}</p>}
    </>
  );
}
