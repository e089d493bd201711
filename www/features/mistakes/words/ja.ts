import type { mistakes as english } from "./en";

export const mistakes: typeof english = {
  summary: (discs, games) => `1局あたりの石損は${discs}（振り返った${games}局）`,
  player: "対局者",
  visitor: "このサイトでの対局",
  phases: { opening: "1〜20手目", midgame: "21〜40手目", endgame: "41〜60手目" },
  chart: (first, last, most) => `${first}から${last}までの1局ごとの石損です。最大は${most}です。`,
  retry: (mistakes) => `ミスを解き直す（${mistakes}問）`,
  noneLeft: "解き直すミスはありません。",
};
