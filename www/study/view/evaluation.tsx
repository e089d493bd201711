import { standing, studyWords } from "../../analysis/words";
import { WorkNotice } from "../../analysis/work-notice";
import { headline, kindOf } from "../../play/commentary";
import { Switch } from "../../play/view/switch";
import type { StudyProps } from "./props";

const MOVES_SHOWN = 10;

/** How the position stands and its best line, with the switch for the analysis that finds them. */
export function Evaluation(props: StudyProps) {
  const { session, t, study, onSettings } = props;
  const words = studyWords(t);
  const { analysis } = study;
  const kind = analysis && kindOf(analysis.value);
  const line = analysis?.line.slice(0, MOVES_SHOWN) ?? [];
  const explore = (moves: number) => study.goTo([...session.line.path, ...line.slice(0, moves)]);
  return (
    <div class="status" part="status">
      <div class="words">
        <p class="headline">
          {analysis ? standing(analysis.value, t) : headline(session, t)}{" "}
          {kind && <span class={`tag ${kind}`}>{t.kinds[kind]}</span>}
        </p>
        {analysis && (
          <p class="footnote best-line" title={words.bestLine}>
            {line.map((square, index) => (
              <button
                key={square}
                type="button"
                tabIndex={index ? -1 : 0}
                onClick={() => explore(index + 1)}
              >
                {square}
              </button>
            ))}
          </p>
        )}
      </div>
      <Switch
        label={words.analysis}
        on={session.settings.showSearch}
        onFlip={(showSearch) => onSettings({ showSearch })}
      />
      <WorkNotice {...props} work={study.work} />
    </div>
  );
}
