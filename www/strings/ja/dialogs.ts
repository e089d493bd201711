import { isolated } from "../../records/bidi";
import type { dialogs as english } from "../en/dialogs";

export const dialogs: typeof english = {
  close: "閉じる",
  copy: "コピー",
  copied: "コピーしました。",
  copyByHand: "テキストを選択しました。キーボードかメニューでコピーしてください。",
  download: "ダウンロード",
  versus: (black, white) => `${isolated(black)} 対 ${isolated(white)}`,
  moves: (moves) => `${moves}手`,

  embed: {
    title: "この対局をページに埋め込む",
    snippet: "コード",
    preview: "プレビュー",
    method: "埋め込み方法",
    methods: { script: "scriptタグ", iframe: "iframe", npm: "npmパッケージ" },
    start: "開始局面",
    starts: { current: "この局面", opening: "初期配置" },
    mode: "訪問者の操作",
    modes: {
      play: "対局する",
      view: "棋譜を再生する",
      puzzle: "問題を解く",
      study: "検討する",
      diagram: "局面図を見る",
    },
    gameStart: "対局の最初",
    answer: "正解",
    answers: { engine: "エンジン", author: "自分の手順" },
    numbers: {
      none: "なし",
      discs: "現在の石の上に",
      from: (move) => `${move}手目から（棋譜図）`,
    },
    home: "棋譜の置き場所",
    homes: { code: "コードの中", file: "ファイル" },
    putFile: {
      page: (name) => `${name}をダウンロードして、ページと同じ場所に置いてください。`,
      frame: (name) =>
        `${name}をダウンロードして、embed.htmlと同じ場所に置いてください。iframeは同じサイトのファイルしか読みません。自分のサイトでなければ、scriptタグを使ってください。`,
    },
    language: "言語",
    visitorsLanguage: "訪問者の言語",
    obstacles: {
      noMoves: "再生する手がありません。何手か打つか、局面図を選んでください。",
      played:
        "終局しているため、続きは打てません。初期配置から始めるか、棋譜の再生を選んでください。",
      finished:
        "終局しているため、解く問題がありません。この画面を閉じて、前の手に戻ってください。",
      noPuzzle: "初期配置には解く問題がありません。先の局面から始めてください。",
    },
    tooLong:
      "この棋譜はiframeのアドレスには長すぎます。scriptタグを使うか、棋譜をファイルにしてください。",
    themes: { auto: "自動", light: "ライト", dark: "ダーク" },
  },

  share: {
    title: "共有と書き出し",
    link: "リンク",
    format: "形式",
    formats: { transcript: "手順", board: "盤面", pgn: "PGN", sgf: "SGF", ggf: "GGF" },
    record: "棋譜",
    picture: "PNGで保存",
  },

  editor: {
    title: "局面を編集",
    brush: "置く石",
    empty: "空き",
    toMove: "手番",
    clear: "すべて消す",
    fromBoard: "現在の盤面",
    reset: "初期配置",
    over: "この局面ではどちらも打てません。",
  },

  newGame: {
    colour: "あなたの石",
    humans: { black: "黒", white: "白", both: "両方", none: "観戦" },
    opening: "序盤",
    openings: { usual: "通常", random: "互角のランダム" },
    handicap: "ハンデ（隅の数）",
    taker: "隅をもらう側",
    clock: "持ち時間（分、人のみ）",
    none: "なし",
    start: "対局開始",
    seeking: "互角になる8手を探しています…",
    given: (side, corners) => `${side}に隅${corners}つのハンデ`,
  },

  rules: {
    outflank: {
      title: "はさむ",
      text: "相手の石を自分の石で一直線にはさめるマスに打ちます。打てるマスには点が付きます。",
    },
    turn: {
      title: "返す",
      text: "はさんだ石は、縦・横・斜めのすべてが自分の色になります。打てる場所がなければパスです。",
    },
    win: {
      title: "数える",
      text: "どちらも打てなくなったら、石の多いほうが勝ちです。空きマスは勝者の石に数えます。隅の石は返されないので、とても大切です。",
    },
    playouts:
      "エンジンは、頭の中で終局まで打った対局「プレイアウト」の結果から手を選びます。その数はスライダーで決まり、多いほど強くなります。「探索」を押すと見られます。",
  },
};
