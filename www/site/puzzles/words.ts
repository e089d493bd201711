import type { Strings } from "../../strings";
import { puzzles as english } from "../../strings/en/puzzles";
import { puzzles as japanese } from "../../strings/ja/puzzles";

export const puzzleWords = (t: Strings) => (t.lang === "ja" ? japanese : english);
