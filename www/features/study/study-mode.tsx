// What the element downloads for mode="study".

import type { Begin } from "../../ui/mode";
import { Study } from "./study";
import drillCss from "./view/drill.css?inline";
import { DrillView } from "./view/drill-view";
import readingCss from "./view/reading.css?inline";
import { StudyView } from "./view/study-view";
import studyCss from "./view/styles.css?inline";

export const begin: Begin = (session, record) => {
  const study = new Study(session, record?.game);
  return {
    mode: study,
    css: studyCss + readingCss + drillCss,
    view: (props) =>
      study.drill ? (
        <DrillView {...props} study={study} drill={study.drill} />
      ) : (
        <StudyView {...props} study={study} />
      ),
  };
};
