import { signed } from "../../../ui/commentary";
import type { ladder as english } from "./en";

export const ladder: typeof english = {
  rated: ({ rating, isExtrapolated }) => `レート${isExtrapolated ? "約" : ""}${rating}`,
  newRating: (rating, change) =>
    `レート${rating}${change === undefined ? "" : `（${signed(change)}）`}`,
  none: "ヒントや待ったを使わずにエンジンと終局まで打つと、レートがつきます。",
  summary: (rating, games) => `あなたのレートは${rating}（レート対局${games}局）`,
  graph: (first, lowest, highest) =>
    `対局ごとのレートです。最初は${first}、最低は${lowest}、最高は${highest}です。`,
  scale:
    "Outflank独自の尺度で、ランダムな打ち手が0です。ヒント、待った、ハンデを使った対局と、途中で相手を変えた対局は数えません。",
  columns: ["相手", "レート", "勝ち", "引き分け", "負け"],
};
