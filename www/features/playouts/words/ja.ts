import type { playouts as english } from "./en";

const sides = { black: "黒", white: "白" };
const numbers = (options?: Intl.NumberFormatOptions) => new Intl.NumberFormat("ja", options).format;
const whole = numbers();
const compact = numbers({ notation: "compact" });
const percent = numbers({ style: "percent" });

export const playouts: typeof english = {
  paragraph: (...sentences) => sentences.join(""),
  explanation:
    "エンジンは、頭の中で何局も終局まで打って手を選びます。この「プレイアウト」がここに並びます。",
  noEngine: "エンジンが対局するとき、プレイアウトがここに並びます。",
  master: "マスターはプレイアウトを使わず、学習したパターンで先を読みます。",
  forced: (side) => `${sides[side]}の手は1つだけで、プレイアウトは不要でした。`,
  solved: (side) => `${sides[side]}は終局まで読み切りました。`,

  playing: (side, budget) => `${sides[side]}が${whole(budget)}局を終局まで試しています。`,
  played: (side, games) => `${sides[side]}は${whole(games)}局を終局まで試しました。`,
  won: (wins, games, move) => `${move}から始めた${games}局のうち${wins}勝でした。`,
  scored: (winRate, games, move) =>
    `${move}から始めた${whole(games)}局の勝率は${percent(winRate)}でした。`,
  speed: (perSecond, threads) => `毎秒${compact(perSecond)}局・${threads}コア`,

  candidateWon: (side, wins, games) =>
    `ここからのプレイアウト${games}局で${sides[side]}が${wins}勝`,
  candidateScored: (side, winRate, games) =>
    `ここからのプレイアウト${whole(games)}局で${sides[side]}の勝率${percent(winRate)}`,

  wall: (side) => `${sides[side]}のプレイアウト。選ぶと再生します。`,
  outcome: (move, winner, most, least) =>
    `${move}から始まり、${winner ? `${most}対${least}で${sides[winner]}の勝ち` : "引き分け"}でした。`,
  replaying: (side) => `${sides[side]}のプレイアウトを再生`,
  back: "閉じる",

  forecast: (games, black, white) =>
    `${whole(games)}プレイアウトによる予想：黒の勝ち${percent(black)}、白の勝ち${percent(white)}。`,
  owner: (side, share) => `予想では${percent(share)}で${sides[side]}の石`,
};
