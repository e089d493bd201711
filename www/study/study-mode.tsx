// What the element downloads for mode="study".

import type { Mode } from "../play/mode";
import { Study } from "./study";
import { StudyView } from "./view/study-view";
import css from "./view/styles.css?inline";

export const mode: Mode = {
  css,
  begin(session) {
    const study = new Study(session);
    return { guide: study, view: (props) => <StudyView {...props} study={study} /> };
  },
};
