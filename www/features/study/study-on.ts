import type { Session } from "../../model/session";
import type { Study } from "./study";

/** The type alone is imported, as a study's code is downloaded only when it is needed. */
export const studyOn = ({ mode }: Session) => ("coach" in mode ? (mode as Study) : undefined);
