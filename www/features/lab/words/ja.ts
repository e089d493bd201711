import type { lab as english } from "./en";
import { experiments } from "./experiments-ja";
import { lesson } from "./lesson-ja";

const UNITS = { second: "秒", minute: "分", hour: "時間" };

export const lab: typeof english = {
  title: "Outflank：ラボ",
  name: "Outflank ラボ",
  claim: "プレイアウトが速ければ、強くなるのか？",
  introduction:
    "2009年、Kubota、Sato、Takahashiの3氏は" +
    "PlayStation 3のSIMD命令と複数のコアでプレイアウトを高速化し、プログラムの勝率を上げました。" +
    "その実験を、お使いの端末で再現してみましょう。",
  publisher: "（情報処理学会）",
  threads: (threads) => `この環境では${threads}スレッドを使え、それぞれを1コアと数えます。`,
  oneThread: "ブラウザーが報告するコア数が1のため、コア数の効果は調べられません。",
  keepQuiet: "実験中はこのタブを手前に表示し、ほかのプログラムは動かさないでください。",
  contents: "実験の一覧",
  paragraph: (...sentences) => sentences.join(""),

  device: {
    title: "この端末の速さは？",
    description:
      "プレイアウトとは、終局まで打った1局のことです。エンジンはその結果から手を選びます。",
    measure: "この端末を測定",
    result: (random, guided, threads) =>
      `私の端末は${threads}コアで、リバーシをランダムなら毎秒${random}局、` +
      `ガイドつきなら毎秒${guided}局打てます。あなたの端末は？`,
    share: "共有用の測定結果",
  },

  settings: "設定",
  run: "実行",
  cancel: "中止",
  about: (amount, unit) => `約${amount}${UNITS[unit]}`,
  waiting: "ほかの実験を実行中です。",
  starting: "準備中…",
  round: (round, of) => `ラウンド ${round} / ${of}`,
  finished: "完了しました。",
  cancelled: "中止しました。",
  failed: "失敗しました。",
  engineStopped: "エンジンが停止しました。",
  fewerThreads: (started, wanted) =>
    `ブラウザーが起動できたのは、${wanted}スレッドのうち${started}スレッドだけです。`,

  chart: (measure, axis) => `横軸が${axis}、縦軸が${measure}のグラフ。数値はデータ表にあります。`,
  unmeasured: "まだ測定していません",
  caption: (settings) => `${settings.map((pair) => pair.join("：")).join("、")}。`,
  interval: (value, low, high) => `${value}（${low}〜${high}）`,
  dataTable: "データ表",
  dataOf: (title) => `データ：${title}`,
  exportCsv: "CSVを書き出す",
  tooLittle: "データが少なすぎて、結果と誤差を区別できません。",

  ...experiments,
  lesson,
};
