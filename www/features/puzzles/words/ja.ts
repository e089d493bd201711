import type { puzzle as english } from "./en";

export const puzzle: typeof english = {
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
  solved: "正解です。",
  solution: "解答",
  right: (square) => `${square}で正解です。`,
  notAnswer: (square) => `${square}は不正解です。`,
  seeWhy: "手を進めると理由がわかります。",
  answer: (square) => `正解は${square}です。`,
  stepThrough: "手を進めると手順を確認できます。",
};
