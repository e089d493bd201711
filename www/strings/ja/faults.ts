/** The errors that people meet in real files, phrase by phrase. Any other stays in English. */
const PHRASES: [RegExp, string][] = [
  [/^game (\d+), line (\d+): /i, "第$1局（$2行目）："],
  [/^game (\d+): /i, "第$1局："],
  [/^line (\d+): /i, "$1行目："],
  [/move (\d+), (\w+), is illegal: /i, "$1手目の$2は打てません。"],
  [
    /move (\d+), "(.*)", is not a square from a1 to h8\.?/i,
    "$1手目の「$2」はa1〜h8のマスではありません。",
  ],
  [/it turns no discs for \w+\.?/, "返せる石がありません。"],
  [/the square is taken\.?/, "すでに石があります。"],
  [/the game is already over\.?/, "すでに終局しています。"],
  [/\w+ has a move and may not pass\.?/, "打てる場所があるので、パスはできません。"],
  [
    /a board needs 64 cells and the side to move, but this one has (\d+) in all\.?/i,
    "盤面には64マスと手番が必要ですが、$1文字あります。",
  ],
  [
    /the board's size is (.*), but only 8x8 games can be read\.?/i,
    "盤の大きさが$1です。読めるのは8×8だけです。",
  ],
  [/there are no games to read\.?/i, "棋譜が見つかりません。"],
  [/there is no move or board here\.?/i, "手順も盤面も見つかりません。"],
  [
    /this is neither text nor a WTHOR file;.*/i,
    "テキストでもWTHORのファイルでもありません。圧縮ファイルは展開し、テキストはUTF-8で保存してください。",
  ],
  [/at most (\d+) MB can be read at once\.?/i, "一度に読み込めるのは$1 MBまでです。"],
];

export const fault = (message: string) =>
  PHRASES.reduce((text, [english, japanese]) => text.replace(english, japanese), message);
