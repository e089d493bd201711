import type { Strings } from "../../strings";
import { explorer as english } from "../../strings/en/explorer";
import { explorer as japanese } from "../../strings/ja/explorer";

export const explorerWords = (t: Strings) => (t.lang === "ja" ? japanese : english);
