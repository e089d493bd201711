// The study that this tab showed last, to which the Study button returns, also after a reload.

import { VERSION } from "../library/schema";
import { attempt } from "../library/web-storage";
import type { StudyPlace } from "./address";

const KEY = "outflank/study";

interface LastStudy extends StudyPlace {
  /** How the game being played stood meanwhile. */
  playing: string;
}

const stored = attempt(() => JSON.parse(`${sessionStorage.getItem(KEY)}`));
let last: LastStudy | undefined = stored?.version === VERSION ? stored : undefined;

export const lastStudy = () => last;

export function noteLastStudy(study: LastStudy) {
  last = study;
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...study })));
}
