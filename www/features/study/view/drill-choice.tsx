import { useMemo } from "preact/hooks";
import { SIDES } from "../../../model/line";
import { studyWords } from "../words";
import type { DrillProps } from "./drill-words";

/** Which side is drilled, and how much of the study. */
export function DrillChoice({ drill, t }: DrillProps) {
  const words = studyWords(t).drill;
  const { fromPlace, unfinished } = drill;
  const [whole, part] = useMemo(
    () => [false, true].map((fromPlace) => SIDES.map((side) => drill.count(side, fromPlace))),
    [drill],
  );
  const { ply, current } = drill.place;
  return (
    <fieldset class="drill-choice" aria-label={words.choose}>
      {unfinished && (
        <button type="button" class="action" onClick={() => drill.resume(unfinished)}>
          {words.resume(
            t.sides[unfinished.side],
            unfinished.schedule.total - unfinished.schedule.found,
          )}
        </button>
      )}
      <div class="row">
        {SIDES.map((side, index) => {
          const moves = (fromPlace ? part : whole)?.[index] ?? 0;
          return (
            <button
              key={side}
              type="button"
              class={`plain ${side}`}
              aria-disabled={moves === 0}
              onClick={() => drill.start(side)}
            >
              <i class="disc" />
              {words.side(t.sides[side], moves)}
            </button>
          );
        })}
      </div>
      {current.move && part?.some(Boolean) && (
        <label>
          <input type="checkbox" checked={fromPlace} onChange={() => drill.reset(!fromPlace)} />
          {words.fromHere(ply, current.move)}
        </label>
      )}
      {!whole?.some(Boolean) && <p>{words.nothing}</p>}
    </fieldset>
  );
}
