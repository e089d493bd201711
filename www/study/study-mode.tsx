// What the element downloads for mode="study".

import type { Mode } from "../play/mode";
import { Study } from "./study";
import drillCss from "./view/drill.css?inline";
import { DrillView } from "./view/drill-view";
import readingCss from "./view/reading.css?inline";
import { StudyView } from "./view/study-view";
import studyCss from "./view/styles.css?inline";

export const mode: Mode = {
  css: studyCss + readingCss + drillCss,
  begin(session, isRecord) {
    const study = new Study(session, isRecord ? session.game : undefined);
    return {
      guide: study,
      view: (props) =>
        study.drill ? (
          <DrillView {...props} study={study} drill={study.drill} />
        ) : (
          <StudyView {...props} study={study} />
        ),
    };
  },
};
