import type { lesson as english } from "./lesson-en";

export const lesson: typeof english = {
  title: "探索を1歩ずつたどる",
  introduction:
    "エンジンの実際の探索を、1プレイアウトずつ見ていきます。手はUCB1で選びます。{mean}は、その手の" +
    "プレイアウトのうち勝った割合です。{bonus}は {formula} で、その手のプレイアウト数{ni}が親のnに" +
    "比べて少ないうちは大きくなります。",
  mean: "平均",
  bonus: "ボーナス",
  position: "局面：棋譜、または64マスと手番",
  example: "空欄なら初期局面。例：f5d6c3",
  playout: "何回目",
  seed: "シード",
  exploration: "探索定数 c",
  gameOver: "この局面は終局しているので、探索できません。",

  steps: "手順",
  stepNames: ["開始", "選択", "展開", "試行", "逆伝播"],
  back: "戻る",
  next: "次へ",
  playoutNumber: (number) => `${number}回目のプレイアウト。`,
  start: (playouts) =>
    `探索木には、この局面からのプレイアウトが${playouts}回分あります。` +
    "盤に打つと、別の局面を調べられます。",
  select: "各段で、平均＋ボーナスが最も大きい手を選びます。",
  tried: (move, mean, bonus) => `最上段では、${move}が${mean} + ${bonus}です。`,
  untried: (move) => `最上段では${move}が未試行なので、そのボーナスは無限大です。`,
  wayDown: (moves) => `${moves.join("、")}の順に下ります。`,
  grows: (leaf, nodes, first) =>
    `${leaf}に来るのは2回目なので、応手ごとに1つ、計${nodes}個のノードを加えます。` +
    `探索は最初の${first}へ進みます。`,
  ends: (leaf) => `${leaf}で終局するので、加えるノードはありません。`,
  firstVisit: (leaf) => `${leaf}に来るのは初めてなので、何も加えません。葉は2回目に展開します。`,
  randomMoves: (moves) => `ランダムに${moves}手。`,
  nothingToPlay: "もう打つ手はありません。",
  simulate: "探索木の外で、終局まで双方がランダムに打ちます。",
  backUp: (winner) =>
    `経路上のすべてのノードにプレイアウトを1回加え、${
      winner ? `${winner}の手には1勝を加えます` : "引き分けなので0.5勝を加えます"
    }。これでボーナスも変わります。`,

  pass: "パス",
  root: "根の局面",
  end: "終局です。",
  legend:
    "それぞれの手の下は、勝ち数/プレイアウト数、平均＋ボーナス、その合計です。" +
    "手を選ぶと、その先を見られます。",
  rootOf: (playouts) => `根：${playouts}`,
  movesOf: (side, above) => `${above.length > 0 ? `${above.join("、")}のあと` : "根"}の${side}の手`,
};
