import type { friend as english } from "./en";

export const friend: typeof english = {
  start: "友だちと対局",
  howToStart: "1手打って、友だちにリンクを送りましょう。",
  fairPlay: "終局まで、ヒントと解析は使えません。",
  sendIt: "友だちにリンクを送ってください。",
  howItGoes: "友だちが開いて打ち、リンクを送り返します。",
  waiting: "友だちの手を待っています。",
  howToGoOn: "返ってきたリンクを開いてください。",
  copied: "コピーしました。メッセージに貼り付けてください。",
  copyByHand: "リンクを選択しました。キーボードかメニューでコピーしてください。",
  link: "友だちに送るリンク",
  send: "リンクを送る",
  copy: "リンクをコピー",
  sendTheEnd: "リンクを送って、結果を知らせましょう。",
  switchSides: (play) => `手番を入れ替える：${play}`,
  turns: { move: "あなたの番", send: "未送信", wait: "返信待ち" },

  arrivals: {
    own: "これはあなたが送るリンクです。友だちが開くと、続きを打てます。",
    older: "古いリンクです。最新の局面を表示しています。",
    elsewhere: "このリンクには、このブラウザで打っていないあなたの手が含まれています。",
  },
  damaged: "対局のリンクが途中で切れているか、壊れています。もう一度送ってもらってください。",
  endedOtherwise: "リンクの手順は異なりますが、この対局は終局しているため変更しません。",

  diverged: {
    title: "リンクの手順が異なります",
    explanation: (number, kept, linked) =>
      `${number}手目が、あなたの対局では${kept}、リンクでは${linked}です。どちらで続けるか友だちに確認してください。リンクに合わせても、今の手順は変化として残ります。`,
    keep: "今の対局を続ける",
    follow: "リンクに合わせる",
  },
};
