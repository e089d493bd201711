import type { library as english } from "../en/library";
import { whole } from "./game";

export const library: typeof english = {
  open: {
    title: "棋譜を開く",
    text: "手順、盤面、または棋譜",
    formats:
      "手順、盤面、PGN、GGF、SGF、WTHORを読み込めます。ページのどこにでも貼り付けやドロップができます。",
    choose: "ファイルを選ぶ",
    reading: "読み込み中…",
    search: "対局者、大会、年で検索",
    games: "対局一覧",
    found: (found, all) =>
      found === all ? `${whole(all)}局` : `${whole(all)}局中${whole(found)}局`,
    numbered: (number) => `第${whole(number)}局`,
    problems: (problems) => `${whole(problems)}件のエラー`,
    more: (problems) => `ほか${whole(problems)}件。`,
  },

  backup: {
    restoring: (games) => `バックアップを復元中（${whole(games)}局）…`,
    added: (games) => `${whole(games)}局を追加しました。`,
    updated: (games) => `${whole(games)}局に手順やコメント、振り返りを追加しました。`,
    forked: (games) =>
      `${whole(games)}局はこの端末のものと食い違うため、別の対局として残しました。`,
    present: (games) => `${whole(games)}局はすでにあります。`,
    progress: {
      added: "詰めリバーシの記録、レート、最高勝利を復元しました。",
      present: "詰めリバーシの記録、レート、最高勝利はすでにあります。",
      damaged: "詰めリバーシの記録、レート、最高勝利は壊れているため、復元していません。",
      notSaved:
        "保存領域がいっぱいか使えないため、詰めリバーシの記録とレートを保存できませんでした。",
    },
    failed:
      "保存領域がいっぱいか使えないため、残りを保存できませんでした。空きを作ってもう一度開いてください。重複はしません。",
  },

  myGames: {
    none: "対局と検討はすべてこの端末に保存され、ここに並びます。",
    blocked: "このブラウザでは対局を保存できません。",
    moving: (games) => `以前の対局を移行中（残り${whole(games)}局）…`,
    loading: "読み込み中…",
    search: "名前、題名、日付、手順",
    exportAll: "すべて書き出す",
    exporting: (done, all) => `書き出し中（${whole(all)}局中${whole(done)}局）…`,
    restore: "復元",
    noBackup: (file) =>
      `${file}は「すべて書き出す」で作ったバックアップではありません。ほかの棋譜は「開く」から読み込めます。`,
    backupHolds:
      "バックアップには対局、詰めリバーシの記録、レート、最高勝利が入ります。棋譜集は入らないため、元のファイルを残しておいてください。",
    mayBeCleared:
      "空き容量が少ないときや1週間訪れなかったときに、ブラウザがこれらを消すことがあります。",
    lastBackup: (day) => `最後のバックアップは${day}です。`,
    neverBackedUp: "この端末ではまだバックアップしていません。",
    unfinished: "対局途中",
    study: "検討",
    reviewed: "振り返り済み",
    delete: "削除",
    deleted: "削除しました。",
    failed: "保存領域がいっぱいか使えないため、できませんでした。",
    unsaved: (games) =>
      `保存領域がいっぱいか使えないため、${whole(games)}局を保存できていません。「すべて書き出す」には含まれます。`,
    unreadable: (games) =>
      `このバージョンでは読めない対局が${whole(games)}局あります。そのまま残します。`,
  },
};
