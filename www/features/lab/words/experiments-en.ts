import { count, whole } from "../../../strings/en/game";

/** A median ratio of two rates, and the least and greatest of the rounds, each already written. */
type Ratio = [median: string, least: string, most: string];

const times = ([median, least, most]: Ratio) => `${median} times (${least} to ${most}) as fast as`;
const at = (sizes: number[]) =>
  `at ${new Intl.ListFormat("en-GB").format(sizes.map(String))} a leaf`;
const LUCK = "luck could explain that";

export const experiments = {
  rate: {
    name: "Playouts a second",
    headings: ["Slowest", "Fastest", "Rounds"],
    errorBars: "Each figure is a median; its bar runs from the slowest round to the fastest.",
  },
  winRate: {
    name: "Win rate",
    headings: ["95% from", "95% to", "Games"],
    errorBars: "A draw is half a win. Each error bar is a 95% confidence interval.",
  },
  rounds: "Rounds",
  games: "Games a point",
  timeAMove: "Time a move",
  ms: (ms: number) => `${ms} ms`,
  playoutsAMove: "Playouts a move",
  playoutsALeaf: "Playouts a leaf",
  program: "Program",
  programs: { paper: "The paper’s (paired)", outflank: "Outflank’s (batch)" },

  kernels: {
    name: "Kernels",
    title: "Does SIMD speed up a playout?",
    description:
      "Three kernels play random games on one thread. Scalar uses no SIMD. Paired is the paper’s: " +
      "it looks along two directions at once. Batch is Outflank’s: it plays 128 games at once.",
    axis: "Kernel",
    position: "Position",
    after: (moves: number): string => (moves ? `After ${moves} moves` : "The opening"),
    paired: (ratio: Ratio, meaning: string) => `Paired ran ${times(ratio)} scalar, ${meaning}.`,
    ofPaired: {
      faster: "so the paper’s use of SIMD pays here too",
      slower: "so the paper’s use of SIMD does not pay here",
      unclear: "so any gain from the paper’s use of SIMD is lost in the noise",
    },
    batch: (ratio: Ratio, meaning: string) => `Batch ran ${times(ratio)} scalar: ${meaning}.`,
    ofBatch: {
      faster: "giving each game a lane of its own does pay",
      slower: "giving each game a lane of its own does not pay here",
      unclear: "the rounds disagree on which is faster",
    },
  },

  cores: {
    name: "Cores",
    title: "Do more cores run more playouts?",
    description:
      "One thread owns the tree and hands its leaves to the others. A hand-off takes time, and " +
      "several playouts from each leaf spread that cost. This times real searches of the opening.",
    axis: "Cores",
    oneThread: (ratio: Ratio) =>
      `One thread can show nothing about cores. On it, 128 playouts a leaf ran ${times(ratio)} 1.`,
    best: (cores: number, size: number, ratio: Ratio) =>
      `At best, with ${count(size, "playout")} a leaf, ${cores} cores ran ${times(ratio)} one.`,
    always: {
      faster: "They were faster at every size of leaf, so more cores do help.",
      slower: "They were slower at every size of leaf: other programs may be using the cores.",
      unclear: "At every size of leaf, any gain from more cores is lost in the noise.",
    },
    sometimes: {
      faster: (sizes: number[]) => `More cores clearly help only ${at(sizes)}.`,
      slower: (sizes: number[]) => `They hurt ${at(sizes)}.`,
      unclear: (sizes: number[]) => `The rounds disagree ${at(sizes)}.`,
    },
    leaves: (cores: number, ratio: Ratio, meaning: string) =>
      `On ${cores} cores, 128 playouts a leaf ran ${times(ratio)} 1: ${meaning}.`,
    ofLeaves: {
      faster: "as in the paper, fewer and larger hand-offs are faster",
      slower: "unlike in the paper, larger hand-offs are slower here",
      unclear: "the rounds disagree on whether larger hand-offs help",
    },
  },

  equalTime: {
    name: "Equal time",
    title: "Does the speed win games?",
    description:
      "A SIMD program on all your cores meets the sequential one (scalar, one thread, one playout " +
      "a leaf), with the same time for each move. More playouts a leaf are faster, but grow a " +
      "smaller tree.",
    best: (threads: number, score: string, size: number) =>
      `On ${count(threads, "thread")}, the SIMD program’s best score was ${score}, ` +
      `at ${count(size, "playout")} a leaf.`,
    stronger: (sizes: number[]) =>
      `It is clearly stronger ${at(sizes)}: as in the paper, speed wins games.`,
    notStronger: "Allowing for luck over eight tries, these games do not show it to be stronger.",
    weaker: (sizes: number[]) => `It is clearly weaker ${at(sizes)}.`,
    playMore: "More games would show a smaller edge, if there is one.",
  },

  budgets: {
    name: "Playouts a move",
    title: "Do more playouts win more?",
    description:
      "No clock here: a program plays itself on one thread, with more or fewer playouts a move. " +
      "Where the two have the same, the true win rate is 50%, so that point shows what luck can do.",
    opponent: "Opponent’s playouts",
    scored: (playouts: number, score: string) => `${whole(playouts)} scored ${score}`,
    ends: (opponent: number, fewest: string, most: string) =>
      `Against ${count(opponent, "playout")} a move, ${fewest} and ${most}.`,
    overall: (score: string, meaning: string) =>
      `Over all the unequal matches, the side with more scored ${score}: ${meaning}.`,
    ofOverall: {
      better: "more playouts make a stronger player, which is what the paper’s claim rests on",
      worse: "that goes against the paper’s claim",
      unclear: `with so few games, ${LUCK}`,
    },
  },

  policy: {
    name: "Guided playouts",
    title: "Do guided playouts beat uniform ones?",
    description:
      "Uniform playouts pick any legal move. Guided ones follow a small learned policy, which " +
      "makes each slower but more like a real game. The guided search meets the classic one on " +
      "one thread; it also has priors that suggest moves in its tree, and solves endgames.",
    axis: "Guided against uniform",
    equalPlayouts: "Equal playouts",
    equalTime: "Equal time",
    scored: (budget: string, score: string, meaning: string) =>
      `With ${budget} a move each, guided scored ${score}: ${meaning}.`,
    ofPlayouts: {
      better: "it makes more of each playout",
      worse: "it makes less of each playout",
      unclear: LUCK,
    },
    ofTime: {
      better: "the policy is worth the time that it takes",
      worse: "here the policy is not worth the time that it takes",
      unclear: LUCK,
    },
  },
};
