import type { experiments as english } from "./experiments-en";

const whole = new Intl.NumberFormat("ja").format;
const times = ([median, least, most]: string[]) => `${median}倍（${least}〜${most}）`;
const at = (sizes: number[]) => `葉あたり${sizes.join("、")}回`;
const LUCK = "偶然でも説明がつきます";

export const experiments: typeof english = {
  rate: {
    name: "毎秒のプレイアウト数",
    headings: ["最低", "最高", "ラウンド数"],
    errorBars: "値は中央値で、誤差棒は最も遅いラウンドから最も速いラウンドまでを表します。",
  },
  winRate: {
    name: "勝率",
    headings: ["95%下限", "95%上限", "対局数"],
    errorBars: "引き分けは0.5勝と数えます。誤差棒は95%信頼区間です。",
  },
  rounds: "ラウンド数",
  games: "1点あたりの対局数",
  timeAMove: "1手あたりの時間",
  ms: (ms) => `${ms}ミリ秒`,
  playoutsAMove: "1手あたりのプレイアウト数",
  playoutsALeaf: "葉あたりの回数",
  program: "プログラム",
  programs: { paper: "論文版（paired）", outflank: "Outflank版（batch）" },

  kernels: {
    name: "カーネル",
    title: "SIMDでプレイアウトは速くなるか？",
    description:
      "3つのカーネルが1スレッドでランダムに対局します。scalarはSIMDを使いません。" +
      "pairedは論文の方式で、2方向を同時に調べます。batchはOutflankの方式で、128局を同時に進めます。",
    axis: "カーネル",
    position: "局面",
    after: (moves) => (moves ? `${moves}手目のあと` : "初期局面"),
    paired: (ratio, meaning) => `pairedの速さはscalarの${times(ratio)}でした。${meaning}。`,
    ofPaired: {
      faster: "論文のSIMDの使い方は、この環境でも効果があります",
      slower: "論文のSIMDの使い方は、この環境では効果がありません",
      unclear: "論文のSIMDの使い方に効果があるとしても、誤差に埋もれています",
    },
    batch: (ratio, meaning) => `batchの速さはscalarの${times(ratio)}でした。${meaning}。`,
    ofBatch: {
      faster: "1局ごとにレーンを割り当てる方式には効果があります",
      slower: "1局ごとにレーンを割り当てる方式は、この環境では効果がありません",
      unclear: "どちらが速いかはラウンドによって異なります",
    },
  },

  cores: {
    name: "コア数",
    title: "コアを増やすとプレイアウトは増えるか？",
    description:
      "1つのスレッドが探索木を受け持ち、葉をほかのスレッドに渡します。受け渡しには時間がかかりますが、" +
      "1つの葉から何回もプレイアウトすれば、その負担は薄まります。初期局面を実際に探索して測ります。",
    axis: "コア数",
    oneThread: (ratio) =>
      `1スレッドではコア数の効果はわかりません。葉あたり128回の速さは、1回の${times(ratio)}でした。`,
    best: (cores, size, ratio) =>
      `${cores}コアの速さは、最も良い${at([size])}で1コアの${times(ratio)}でした。`,
    always: {
      faster: "葉あたり何回でも速くなったので、コアを増やす効果はあります。",
      slower: "葉あたり何回でも遅くなりました。ほかのプログラムがコアを使っているかもしれません。",
      unclear: "葉あたり何回でも、コアを増やす効果は誤差に埋もれています。",
    },
    sometimes: {
      faster: (sizes) => `コアを増やす効果がはっきり出たのは、${at(sizes)}だけです。`,
      slower: (sizes) => `${at(sizes)}では、かえって遅くなりました。`,
      unclear: (sizes) => `${at(sizes)}では、ラウンドによって結果が異なります。`,
    },
    leaves: (cores, ratio, meaning) =>
      `${cores}コアでは、葉あたり128回の速さは1回の${times(ratio)}でした。${meaning}。`,
    ofLeaves: {
      faster: "論文と同じく、まとめて受け渡すほうが速くなります",
      slower: "論文とは異なり、この環境ではまとめて受け渡すと遅くなります",
      unclear: "まとめて受け渡す効果は、ラウンドによって異なります",
    },
  },

  equalTime: {
    name: "同じ持ち時間",
    title: "速さは勝ちにつながるか？",
    description:
      "すべてのコアを使うSIMD版と逐次版（scalar、1スレッド、葉あたり1回）が、1手あたり同じ時間で" +
      "対局します。葉あたりのプレイアウトを増やすと速くなりますが、探索木は小さくなります。",
    best: (threads, score, size) =>
      `${threads}スレッドのSIMD版の最高勝率は、${at([size])}での${score}でした。`,
    stronger: (sizes) =>
      `${at(sizes)}では明らかに強く、論文と同じく、速さが勝ちにつながっています。`,
    notStronger: "8通りを試したことによる偶然を考えると、この結果から強いとは言えません。",
    weaker: (sizes) => `${at(sizes)}では明らかに弱くなっています。`,
    playMore: "小さな差があるなら、対局数を増やすと見えてきます。",
  },

  budgets: {
    name: "プレイアウト数",
    title: "プレイアウトが多いほど勝てるか？",
    description:
      "時間は測りません。同じプログラムどうしが、1手あたりのプレイアウト数を変えて1スレッドで" +
      "対局します。同数なら本当の勝率は50%なので、その点を見れば偶然によるぶれがわかります。",
    opponent: "相手のプレイアウト数",
    scored: (playouts, score) => `${whole(playouts)}回では${score}`,
    ends: (opponent, fewest, most) =>
      `1手${whole(opponent)}回の相手に対する勝率は、${fewest}、${most}でした。`,
    overall: (score, meaning) =>
      `回数が異なる対局をすべて合わせると、多い側の勝率は${score}でした。${meaning}。`,
    ofOverall: {
      better: "プレイアウトが多いほど強くなります。これが論文の主張の土台です",
      worse: "これは論文の主張に反します",
      unclear: `対局数が少ないため、${LUCK}`,
    },
  },

  policy: {
    name: "ガイド付きプレイアウト",
    title: "ガイド付きは一様ランダムに勝てるか？",
    description:
      "一様ランダムのプレイアウトは、どの合法手も同じ確率で選びます。ガイド付きは学習した小さな方策に" +
      "従うので、遅くなるかわりに実戦に近づきます。ガイドとクラシックが1スレッドで対局します。" +
      "ガイドは探索木で学習した事前評価も使い、終盤は読み切ります。",
    axis: "ガイド付き対一様ランダム",
    equalPlayouts: "同じ回数",
    equalTime: "同じ時間",
    scored: (budget, score, meaning) =>
      `どちらも1手${budget}のとき、ガイドの勝率は${score}でした。${meaning}。`,
    ofPlayouts: {
      better: "1回のプレイアウトをより有効に使えています",
      worse: "1回のプレイアウトを有効に使えていません",
      unclear: LUCK,
    },
    ofTime: {
      better: "方策には、かかる時間に見合う価値があります",
      worse: "この環境では、方策はかかる時間に見合いません",
      unclear: LUCK,
    },
  },
};
