// The study that this tab showed last, to which the Study button returns, also after a reload.

import { VERSION } from "../library/schema";
import { tabStore } from "../platform/web-storage";
import type { StudyPlace } from "./address";

interface LastStudy extends StudyPlace {
  /** How the game being played stood meanwhile. */
  playing: string;
}

const store = tabStore<LastStudy>("outflank/study", VERSION);
let last = store.read();

export const lastStudy = () => last;

export function noteLastStudy(study: LastStudy) {
  last = study;
  store.save(study);
}
