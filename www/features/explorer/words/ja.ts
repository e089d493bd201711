import { whole } from "../../../strings/en/game";
import type { explorer as english } from "./en";

export const explorer: typeof english = {
  name: "棋譜検索",
  loading: "読み込み中…",
  none: "この局面の対局はありません。",
  noneFiltered: "この局面で条件に合う対局はありません。",
  invitation:
    "WTHORの.wtbファイルやPGNなどの棋譜集を追加すると、この局面で打たれた手とその結果を調べられます。",

  table: {
    label: "この局面で打たれた手",
    move: "手",
    games: "局数",
    results: "黒勝／引分／白勝",
    engine: "評価値",
    all: "合計",
    outcomes: (black, draw, white, unknown) =>
      `黒${whole(black)}勝、引き分け${whole(draw)}局、白${whole(white)}勝${unknown ? `、結果なし${whole(unknown)}局` : ""}`,
    noResult: "結果なし",
  },

  book: { label: "定石データ", none: "この局面は定石データにありません。" },

  openings: {
    name: "定石一覧",
    search: "名前または手順",
    add: (openings) => (openings > 1 ? `${openings}件をこの検討に追加` : "この検討に追加"),
  },

  games: {
    label: "最近の対局",
    more: "もっと見る",
    narrow: (listed) => `新しい順に${whole(listed)}局を表示しています。ほかは絞り込みで探せます。`,
    unnamed: "対局者不明",
    turned: "この対局では局面が回転または反転しています。記録どおりの向きで表示します。",
    gone: "その対局は削除されています。",
  },

  filter: {
    name: "絞り込み",
    clear: "絞り込みを解除",
    player: "対局者",
    side: "手番",
    sides: { either: "黒番と白番", black: "黒番", white: "白番" },
    scope: "対象",
    scopes: { all: "棋譜集と対局履歴", archives: "棋譜集", mine: "対局履歴" },
    from: "開始年",
    to: "終了年",
    anyYear: "指定なし",
  },

  archives: {
    name: "棋譜集",
    about:
      "開いた棋譜集は、削除するまでこの端末に保存され、どこにも送信されません。複数のファイルにある同じ対局は1局と数えます。",
    add: "ファイルを追加",
    total: (files, games) => `${whole(files)}ファイル、${whole(games)}局`,
    pasted: "貼り付けたテキスト",
    games: (games) => `${whole(games)}局`,
    problems: (problems) => `${whole(problems)}件のエラー`,
    names: { "WTHOR.JOU": "対局者名", "WTHOR.TRN": "大会名" },
    waiting: "索引は未作成",
    notSaved: "未保存",
    remove: (name) => `${name}を削除`,
    removed: (name) => `${name}を削除しました。`,
    removeAll: "すべて削除",
    confirmRemoveAll: (files) =>
      `${whole(files)}ファイルをこの端末から削除しますか？対局履歴はそのまま残ります。`,
    removeFailed: "保存領域が使えないため、削除できませんでした。",
    keep: "棋譜検索に追加",
    explore: "調べる",
    indexing: (games) => `索引を作成中（${whole(games)}局）…`,
    added: (files) => `${whole(files)}ファイルを棋譜検索に追加しました。`,
    present: (files) => `${whole(files)}ファイルは追加済みです。`,
    noRoom: (games, files) =>
      `棋譜検索に入るのは${whole(files)}ファイル、${whole(games)}局までです。いくつか削除してから、もう一度追加してください。`,
    unsaved: (files) =>
      `保存領域がいっぱいか使えないため、${whole(files)}ファイルを保存できていません。このページを閉じるまでは使えます。`,
    blocked: "保存領域が使えないため、この端末の棋譜集を読み込めません。",
  },
};
