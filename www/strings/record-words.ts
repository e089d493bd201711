import type { Strings } from ".";
import { records } from "./en/records";

export const recordWords = (t: Strings) => t.records ?? records;
