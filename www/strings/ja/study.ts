import type { study as english } from "../en/study";

export const study: typeof english = {
  analysis: "解析",
  bestLine: "最善進行",
  kinds: { estimate: "推定", exact: "確定" },
  short: { estimate: "推定", exact: "確定" },
  estimated: (standing) => `推定石差：${standing}`,
  moves: "棋譜",
  noMoves: "黒と白のどちらも打てます。打った手はここに並びます。",
  promote: "本譜にする",
  deleteVariation: "変化を削除",

  review: {
    title: "振り返り",
    start: "対局を振り返る",
    progress: "振り返りの進み具合",
    cancel: "中止",
    graph: "形勢グラフ",
    grades: { mistake: "疑問手", blunder: "悪手" },
    was: {
      mistake: (square) => `${square}は疑問手。`,
      blunder: (square) => `${square}は悪手。`,
    },
    cost: (discs) => `${discs}石損。`,
    better: (square) => `${square}が優りました。`,
    turned: (ply, square) => `勝負の分かれ目は${ply}手目の${square}でした。`,
    neverTurned: "勝負を分けた一手はありませんでした。",
    columns: { mistake: "疑問手", blunder: "悪手", discs: "終盤の石損" },
    retry: "ミスを解き直す",
    noMistakes: "解き直すミスはありません。",
    as: (side) => `${side}番`,
    source: (number, of, ply, square) =>
      `全${of}問中${number}問目。実戦の${ply}手目は${square}でした。`,
    nextMistake: "次の問題",
    done: "終了",
  },

  puzzle: {
    aims: {
      win: (side) => `${side}番です。勝ってください。`,
      draw: (side) => `${side}番です。引き分けにしてください。`,
      limit: (side) => `${side}番です。負けを最小にしてください。`,
      best: (side) => `${side}の最善手を見つけてください。`,
    },
    nothingToSolve: "この局面はすでに終局しています。",
    checking: "読んでいます…",
    best: (square) => `${square}が最善手です。`,
    good: (square) => `${square}は良い手です。`,
    keptLess: (square, discs) => `${square}でも勝ちですが、${discs}石損です。`,
    lost: {
      win: (square) => `${square}では勝ちを逃します。`,
      draw: (square) => `${square}では引き分けを逃します。`,
    },
    worse: (square) => `${square}より良い手があります。`,
    solved: "正解です。結果を守り切りました。",
    solution: "解答",
  },
};
