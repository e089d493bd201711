import type { Strings } from "../../strings";
import { explorer } from "../../strings/en/explorer";

export const explorerWords = (t: Strings) => t.explorer ?? explorer;
