/** What runs the playouts: one game at a time, the paper's two lanes, or 128 games at once. */
export type Kernel = "scalar" | "paired" | "batch";

/** How playouts choose their moves: by a small learned policy, or uniformly, as the paper does. */
export type Style = "guided" | "classic";

export interface EngineOptions {
  /** Threads to run playouts on, at most 16. The default is the number of cores. */
  threads?: number;
  /** Called when a worker has failed and the engine has started anew. Work under way carries on. */
  onRestart?: (restart: Restart) => void;
}

export interface Restart {
  reason: string;
  /** The threads that the engine has now. */
  threads: number;
}

interface JobOptions {
  /** A transcript, or 64 cells and the side to move with any moves after them. Default: the opening. */
  position?: string;
  /** Cancels the work: the promise rejects at once with the signal's reason. */
  signal?: AbortSignal;
}

export interface SearchOptions extends JobOptions {
  /** Playouts to run, from 1 to a billion. Give this, `ms`, or both. */
  playouts?: number;
  /** Milliseconds to think for. Time spent on other searches of this engine does not count. */
  ms?: number;
  /** Default: `"guided"`, which also solves endgames when its budget can pay for that. */
  style?: Style;
  /** A whole number. With one thread and no `ms` or `player`, it makes the search repeatable. */
  seed?: number;
  /** Ends the search early: the promise resolves with the best move so far. */
  finish?: AbortSignal;
  /** Called with the result so far, about every 50 ms. */
  onProgress?: (result: SearchResult) => void;
  /**
   * Any name. A search inherits the subtree of the last one with this name, if that had the same
   * settings and was two plies earlier. Without a name it inherits nothing and leaves nothing.
   */
  player?: string;
  /** Default: `"batch"`. */
  kernel?: Kernel;
  /** From 1 to 128. The default suits the budget and the threads. */
  playoutsPerLeaf?: number;
  /**
   * The `c` in `mean + c * sqrt(ln n / n_i)`, from 0 to 100. In the classic style the mean is a win
   * rate, and UCB1's own constant is `Math.SQRT2`; in the guided style it is a number of discs.
   */
  exploration?: number;
  /** How many of the playouts to give back with their moves, from 0, the default, to 128. */
  samples?: number;
}

/** A playout that a search really ran. */
export interface Sample {
  /** The moves from the position to the end of the game, with `"pass"`. */
  line: string[];
  /** The mover's final lead, in discs. */
  margin: number;
}

export interface Candidate {
  /** A square, or `"pass"`. */
  move: string;
  /** This search's playouts that began with the move. */
  playouts: number;
  /** The mover's mean score in those playouts, a draw being a half, within what is proven. */
  winRate: number;
  /** The mover's mean final margin in them, in discs. Only the guided style has one. */
  margin?: number;
}

export interface SearchResult {
  /** A square, or `"pass"` if the side to move has none. */
  move: string;
  /** The playouts really run. */
  playouts: number;
  /** The time spent on this search. */
  ms: number;
  style: Style;
  /** Every legal move, the best first. */
  moves: Candidate[];
  /** The expected play, starting with `move`. */
  line: string[];
  /** The mover's final disc margin, once proven. */
  exact?: number;
  /** As many playouts as `samples` asked for, or all if there were no more; the oldest first. */
  samples: Sample[];
}

export interface AnalyseOptions extends JobOptions {
  /** Milliseconds to think for. Time spent on other jobs does not count. Give this, `depth`, or both. */
  ms?: number;
  /**
   * Moves to look ahead, from 1 to 64. As many as there are empty squares solve the position.
   * Without `ms`, the same position and options always give the same margins.
   */
  depth?: number;
  /** Also stops after about so many positions. Unlike `ms`, it leaves the margins repeatable. */
  nodes?: number;
  /** Whether only the best move gets a margin, which is the default, or every legal move. */
  moves?: 1 | "all";
  /** `false` leaves the opening book out. */
  book?: boolean;
  /** With it, the book draws lots among its moves within a disc of the best, and puts that one first. */
  seed?: number;
  /** Ends the analysis early: the promise resolves with the result so far. */
  finish?: AbortSignal;
  /** Called with the result so far, about every 50 ms. */
  onProgress?: (result: Analysis) => void;
}

export interface MoveValue {
  /** A square, or `"pass"`. */
  move: string;
  /** The mover's final margin after it, in discs. */
  margin: number;
  /** Whether the margin is proven, rather than estimated. */
  exact: boolean;
  /** The expected play, starting with `move`. */
  line: string[];
}

export interface Analysis {
  /** A square, or `"pass"` if the side to move has none. */
  move: string;
  /** The deepest search that was completed. It is at most the number of empty squares. */
  depth: number;
  /** The positions visited; those within a few moves of the end only roughly. */
  nodes: number;
  /** The time spent on this analysis. */
  ms: number;
  /** The expected play, starting with `move`. */
  line: string[];
  /** The best move or, with `moves: "all"`, every legal move, the best first. */
  moves: MoveValue[];
  /** While the best move alone is being proven: the margin that is certain, and the moves settled. */
  proof?: { atLeast: number; done: number; total: number };
  /** Present if the result is the opening book's, and nothing was searched. */
  book?: true;
}

export type SolveOptions = JobOptions;

export interface SolveResult {
  /** A best move: a square, or `"pass"` if the side to move has none. */
  move: string;
  /** The mover's final disc margin under perfect play. */
  score: number;
  ms: number;
  /** The start of the perfect play. */
  line: string[];
}

export interface ExplainOptions extends JobOptions {
  /** Which playout of the search to describe, from 1 to 1000. */
  playout: number;
  /** Default: 1. */
  seed?: number;
  /** Default: `Math.SQRT2`. */
  exploration?: number;
}

export interface TreeNode {
  /** Null at the root. */
  move: string | null;
  playouts: number;
  /** For the side that moved here, a draw being a half. */
  wins: number;
  /** UCB1's two terms. The bonus is `Infinity` for a move that was never tried. */
  mean: number;
  bonus: number;
  /** The one with the highest `mean + bonus` is chosen, and the first among equals. */
  children: TreeNode[];
}

export interface Explanation {
  before: TreeNode;
  /** The moves from the root to the leaf that was chosen. */
  path: string[];
  /** The squares then played at random, to the end of the game. */
  game: string[];
  after: TreeNode;
}

export interface PlayoutsOptions extends JobOptions {
  /** Games to play, from 1 to a billion. */
  count: number;
  /** Default: `"batch"`. */
  kernel?: Kernel;
  /** A whole number, which makes the result repeatable. */
  seed?: number;
  /** Default: `"classic"`. Each style has every kernel. */
  style?: Style;
  /** Whether to count who ends up holding each square. */
  owners?: boolean;
}

export interface PlayoutsResult {
  /** Games that Black won. */
  black: number;
  /** Games that White won. */
  white: number;
  draws: number;
  /** The time spent in the kernel. */
  ms: number;
  /** If asked for: from a1 to h8, the games that Black ended holding the square, less White's. */
  owners?: number[];
  /** With `owners`: from a1 to h8, the games that left the square empty. */
  empty?: number[];
}

export interface Engine {
  /** The threads that a search may use, with or without cross-origin isolation. */
  readonly threads: number;
  /** Whether they share memory. If not, `search` reaches them by message, and analysis has one thread. */
  readonly sharedMemory: boolean;
  /** Chooses a move. Searches that overlap take equal turns. */
  search(options: SearchOptions): Promise<SearchResult>;
  /** Values moves by a deep search. Its first call, or `solve`'s, downloads that engine. */
  analyse(options: AnalyseOptions): Promise<Analysis>;
  /** Plays games to their end on one thread, with no tree. */
  playouts(options: PlayoutsOptions): Promise<PlayoutsResult>;
  /** Finds the result of perfect play. Each empty square more than doubles the time. */
  solve(options: SolveOptions): Promise<SolveResult>;
  /** Describes one playout of a classic search that runs one at a time, for teaching. */
  explain(options: ExplainOptions): Promise<Explanation>;
  /** Frees the tree kept under a `player` name. */
  forget(player: string): void;
  /** Stops the workers and frees their memory. Work under way is rejected. */
  destroy(): void;
}
