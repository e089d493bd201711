import { standing } from "../../../analysis/words";
import { headline, kindOf } from "../../../ui/commentary";
import { Switch } from "../../../ui/switch";
import { studyWords } from "../words";
import { BestLine } from "./best-line";
import type { StudyProps } from "./props";

/** The value and the line of the best move, or of the one that is pointed at, with the switches. */
export function Evaluation(props: StudyProps) {
  const { session, t, study } = props;
  const { analysis } = study;
  const pointed = analysis?.moves.find(({ square }) => square === study.pointed);
  const shown = pointed ?? analysis;
  const kind = shown && kindOf(shown.value);
  return (
    <>
      <div class="words">
        <p class="headline">
          {pointed && `${pointed.square}: `}
          {shown ? standing(shown.value, t) : headline(session, t)}{" "}
          {kind && <span class={`tag ${kind}`}>{t.kinds[kind]}</span>}
        </p>
        {shown?.line && <BestLine {...props} from={session.line.path} moves={shown.line} />}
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
