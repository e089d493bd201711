import { standing } from "../../../analysis/words";
import { headline, kindOf } from "../../../ui/commentary";
import { Switch } from "../../../ui/switch";
import { studyWords } from "../words";
import { BestLine } from "./best-line";
import type { StudyProps } from "./props";

/** How the position stands and its best line, with the switches for the analysis and the forecast. */
export function Evaluation(props: StudyProps) {
  const { session, t, study } = props;
  const { analysis } = study;
  const kind = analysis && kindOf(analysis.value);
  return (
    <>
      <div class="words">
        <p class="headline">
          {analysis ? standing(analysis.value, t) : headline(session, t)}{" "}
          {kind && <span class={`tag ${kind}`}>{t.kinds[kind]}</span>}
        </p>
        {analysis && <BestLine {...props} from={session.line.path} moves={analysis.line} />}
      </div>
      <div class="switches">
        <Switch
          label={studyWords(t).analysis}
          on={session.settings.showSearch}
          onFlip={(showSearch) => session.set({ showSearch })}
        />
        <Switch
          label={t.forecast}
          on={session.settings.showForecast}
          onFlip={(showForecast) => session.set({ showForecast })}
        />
      </div>
    </>
  );
}
