import { type Fault, type Phrases, phraseFor, type Warning } from "../../records/fault";
import type { records as english } from "../en/records";
import { rulesFaults, SIDES } from "./faults";

const unclosed = (part: string) => () => `${part}が閉じられていません。`;

const faults: Phrases<Fault> = {
  ...rulesFaults,
  noGames: () => "棋譜が見つかりません。",
  noMoves: () => "手順も盤面も見つかりません。",
  binary: () =>
    "テキストでもWTHORのファイルでもありません。圧縮ファイルは展開し、テキストはUTF-8で保存してください。",
  oneOrSeveral: () =>
    "1局なのか複数の対局なのか判断できません。1局を1行に書くか、対局の間に空行を入れてください。",
  looseMoves: ({ text }) =>
    `「${text}」は文中にあるため、棋譜の続きかどうか判断できません。ほかの手に続けて書くか、取り除いてください。`,
  onlyMentioned: ({ text }) =>
    `文中に「${text}」とあるだけで、棋譜が見つかりません。手順だけを1行に書いてください。`,
  twoFields: ({ first, second }) =>
    `「${first}」と「${second}」の両方に手順があり、どちらが棋譜か判断できません。片方を取り除いてください。`,
  rowLength: ({ named, found }) =>
    `見出しは${named}列ですが、この行は${found}列あります。文字列を引用符で囲んでください。`,
  badJson: () => "JSONが壊れているか、途中で切れています。",
  deepJson: ({ limit }) => `JSONの入れ子が${limit}段を超えています。`,
  badDiagram: () => "盤面図には8マスの行が8行必要です。",
  sheetNumber: ({ number }) => `棋譜用紙に${number}のマスがないか、2つ以上あります。`,
  antiReversi: () =>
    "石の少ないほうが勝つアンチリバーシの棋譜です。読めるのは通常のリバーシだけです。",
  outOfTurn: ({ number, chosen, side }) =>
    `${number}手目の${chosen === "pass" ? "パス" : chosen}は${SIDES[side]}の手になっていますが、${SIDES[side === "black" ? "white" : "black"]}の番です。`,
  boardSize: ({ text }) => `盤の大きさが${text}です。読めるのは8×8だけです。`,
  octagon: () => "八角形の盤です。読めるのは8×8だけです。",
  otherGame: ({ text }) => `リバーシの棋譜ではありません（GM[${text}]）。`,
  badSetUp: ({ text }) => `「${text}」は開始局面の指定として読めません。`,
  lateSetUp: ({ number }) => `${number}手目のあとで盤面が書き換えられています。`,
  unclosedTag: unclosed("タグ"),
  unclosedComment: unclosed("コメント"),
  unclosedVariation: unclosed("変化"),
  unclosedGame: unclosed("棋譜のかっこ"),
  unclosedBracket: unclosed("「[」"),
  unclosedQuote: unclosed("引用符"),
  tooDeep: ({ limit }) => `変化の入れ子が${limit}段を超えています。`,
  tooManyMoves: ({ limit }) => `1局の手数は、変化を含めて${limit}手までです。`,
  tooManyNotes: ({ limit }) => `1局のコメント、記号、タグは合わせて${limit}個までです。`,
  badVariation: ({ reason }) => `変化を途中までしか読めません。${phraseFor(faults, reason)}`,
  notAProperty: ({ text }) => `「${text}」はB[d3]のようなプロパティではありません。`,
  outsideGames: ({ text }) => `「${text}」はどの棋譜にも含まれていません。`,
  badCode: ({ number, value }) => `${number}手目のコード${value}に当たるマスはありません。`,
  cutOff: () => "この対局の途中でファイルが切れています。",
  noEnding: () =>
    "終局前に手順が終わり、結果も続かないため、ファイルが途中で切れているようです。これで全部なら、手順の最後に結果を書いてください。",
  zeroTail: ({ bytes }) =>
    `ファイルが壊れています。末尾の${bytes}バイトがゼロです。ファイルを入手し直してください。`,
  wrongLength: ({ promised, found }) =>
    `ファイルが壊れています。ヘッダーでは${promised}バイトですが、実際は${found}バイトです。`,
  onlyNames: () =>
    "このWTHORファイルに棋譜はありません。名前のファイルは.wtbファイルと一緒に開いてください。",
  tooLarge: ({ megabytes }) => `一度に読み込めるのは${megabytes} MBまでです。`,
  unopened: () => "フォルダーか、開けないファイルです。",
  downloadFailed: () => "棋譜を扱うプログラムをダウンロードできませんでした。",
  readingFailed: ({ text }) => `読み込みに失敗しました（${text}）。`,
  backupCutOff: () => "バックアップが途中で切れているため、最後のほうの対局がありません。",
  backupTagUnread: () =>
    "Outflankタグが壊れているか新しいバージョンのものなので、振り返りを除き、検討として保存しました。",
  linkCutOff: () =>
    "リンクが途中で切れているため、棋譜の一部だけを表示しています。もう一度送ってもらってください。",
  linkTooNew: () =>
    "新しいバージョンで作られたリンクのため、一部が欠けているかもしれません。再読み込みして更新してください。",
  linkDamaged: ({ reason }) => `リンクの棋譜は一部しか読めません。${phraseFor(faults, reason)}`,
};

const warnings: Phrases<Warning> = {
  guessedEncoding: ({ encoding }) =>
    `文字コードの指定がないため、${encoding}として読みました。名前が文字化けしている場合はUTF-8で保存し直してください。`,
  badBytes: () => "文字として読めないバイトがあり、\ufffdに置き換えました。",
  mirrored: () =>
    "初期配置の白黒が逆の棋譜のため、左右を反転しました（c5はf5になります）。コメント中のマスは反転前のままです。",
  numberedSquares: () => "マスが番号で書かれているため、a1を0、h8を63として読みました。",
  afterEnd: () =>
    "最終手のあとに続く変化は実戦の手ではないため、最終手のコメントとして残しました。",
  mayBeCutOff: () => "末尾に結果も「*」もないため、途中で切れているかもしれません。",
};

function placed({ number, line }: { number?: number; line?: number }, phrase: string) {
  const game = number && `第${number}局`;
  const place = game && line ? `${game}（${line}行目）` : game || (line && `${line}行目`);
  return [place, phrase].filter(Boolean).join("：");
}

const PARTS = {
  variations: "変化",
  comments: "コメント",
  marks: "評価記号",
  tags: "対局情報",
  result: "結果",
};

export const records: typeof english = {
  fault: (error) => phraseFor(faults, error),
  problem: (it) => placed(it, phraseFor(faults, it.fault)),
  warning: (it) => placed(it, phraseFor(warnings, it.warning)),
  correctable: "1手直すと、最後まで正しい棋譜になります。",
  correction: (move, written, square) => `${move}手目の${written}を${square}に直して開く`,
  openPartial: (moves) => `${moves}手目までを開く`,
  missingNames: (files) =>
    `.wtbファイルの対局者名と大会名は、別の2つのファイルにあります。${files.join("と")}を選ぶかドロップすると表示されます。`,
  omitted: (parts) =>
    `この形式には${parts.map((part) => PARTS[part]).join("、")}が入りません。PGNとSGFなら残ります。`,
  reviewInLink: "リンクに振り返りを含める",
  notAsPlayed:
    "この手順は実戦と異なるため、対局者名と結果は入りません。PGN、SGF、リンクには元の対局を出典として記します。",
  linkTooLong: "この棋譜はリンクには長すぎます。PGNかSGFで送ってください。",
};
