import { BROWSERS, type Failure, isFailure, type Part } from "../../platform/failure";
import { type Phrases, phraseFor, type RulesFault } from "../../records/fault";

export const SIDES = { black: "黒", white: "白" };

const illegal = ({ number, move }: { number: number; move: string }, why: string) =>
  `${number}手目の${move === "pass" ? "パスはできません" : `${move}は打てません`}。${why}`;

export const rulesFaults: Phrases<RulesFault> = {
  tooLong: ({ limit }) => `局面の長さは${limit}バイトまでです。`,
  cellCount: ({ count }) => `盤面には64マスと手番が必要ですが、${count}文字あります。`,
  noSide: () => "盤面の64マスのあとに、手番（XかO）が必要です。",
  badCell: ({ square, text }) =>
    `盤面の${square}が「${text}」です。X、O、-のどれかにしてください。`,
  notAMove: ({ number, text }) => `${number}手目の「${text}」はa1〜h8のマスではありません。`,
  gameOver: (fault) => illegal(fault, "すでに終局しています。"),
  squareTaken: (fault) => illegal(fault, "すでに石があります。"),
  noFlips: (fault) => illegal(fault, "返せる石がありません。"),
  needlessPass: (fault) => illegal(fault, `${SIDES[fault.side]}には打てる場所があります。`),
};

const PARTS: Record<Part, string> = {
  game: "ゲーム",
  engine: "エンジン",
  analysis: "解析エンジン",
  feature: "この機能",
};

function wordsOf(failure: Failure): string {
  switch (failure.code) {
    case "unreachable":
      return "サーバーに接続できません";
    case "stalled":
      return "通信が途絶えました";
    case "damaged":
      return "ファイルが壊れています";
    case "httpStatus":
      return `HTTPステータス${failure.status}`;
    case "oversized":
      return `ファイルが${failure.limit}バイトを超えています`;
    case "notDownloaded":
      return `${PARTS[failure.part]}をダウンロードできませんでした（${wordsOf(failure.reason)}）。`;
    case "oldBrowser":
      return `このブラウザーはWebAssembly SIMDに対応していません。${BROWSERS.join("、")}以降が必要です。`;
    case "wasmBlocked":
      return "このページまたはブラウザーでは、ゲームに必要なWebAssemblyが許可されていません。";
    case "workersFailed":
      return "エンジンを起動できないか、停止を繰り返しています。";
    case "sandboxed":
      return "エンジンを起動できませんでした。このブラウザーでは、サンドボックス内のフレームにallow-same-originが必要な場合があります。";
  }
}

/** The faults of the rules have codes too, for which `wordsOf` has nothing. */
export const fault = (error: unknown) =>
  (isFailure(error) && wordsOf(error)) || phraseFor(rulesFaults, error);
