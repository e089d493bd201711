import type { publish as english } from "../en/publish";

export const publish: typeof english = {
  notDownloaded: (src, cause) => `棋譜「${src}」をダウンロードできませんでした（${cause}）。`,
  needsCors: "別のオリジンのファイルには、CORSの許可も必要です。",
  noRedirects: "iframeは、別のオリジンに向かう可能性のあるリダイレクトも拒否します。",
  sandboxed: "sandbox付きのiframeでは、このブラウザーにはallow-same-originも必要な場合があります。",
  otherOrigin: (src) =>
    `srcにはこのページと同じオリジンのアドレスを指定してください。「${src}」は使えません。`,
  unreadable: (why) => `棋譜を読み込めません。${why}`,
  badGame: (number) => `${number}局目が壊れています。`,
  partial: (why) => `読み込めたところまでを表示しています。${why}`,
  gameOf: (number, count) => `全${count}局中の${number}局目`,
  annotator: (name) => `解説：${name}`,
  more: "続きを読む",
  noMoves: "この棋譜には着手がありません。",
  diagram: "リバーシの局面図。",
  discs: (side, squares) => `${side}：${squares.join("、") || "なし"}。`,
  marked: (squares) => `印のあるマス：${squares.join("、")}。`,
  versions: {
    title: "版",
    authors: "作者の版",
    own: (when) => `自分の版（${when}）`,
    changed: "作者がこの棋譜を変更しました。書き加えた内容は保存されています。",
    open: "自分の版",
  },
  numbered: (moves) => `番号付きの着手：${moves.join("、")}。`,
};
