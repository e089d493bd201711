import type { puzzles as english } from "./en";

export const puzzles: typeof english = {
  title: "Outflank：詰めリバーシ",
  name: "詰めリバーシ",
  series: "出題",
  rated: "実力に合わせる",
  daily: "今日の一問",
  failed: (count) => `間違えた問題（${count}）`,
  levels: { 1: "入門", 2: "初級", 3: "中級", 4: "上級", 5: "達人" },
  rating: "レート",
  grade: (level, rating) => `${level}（難度${rating}）`,
  unrated: "レート対象外",
  oneWins: "勝てる手は1つだけ",
  failedBefore: "前に間違えた問題",
  solvedBefore: "正解済み",
  comesBack: "あとでまた出題します",
  solvedSoFar: (count) => `これまでに${count}問正解`,
  notSaved: "保存領域が使えず、成績を保存できません。",
  next: "次の問題",
  share: "この問題を共有",
  badLink: "リンクが途切れているか壊れているため、別の問題を表示しています。",
};
