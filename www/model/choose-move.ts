// How each opponent is asked for a move.

import type { Analysis, Candidate, Engine, SearchResult } from "../engine";
import type { Line } from "./line";
import type { EngineSettings } from "./player";
import type { MasterResult, MoveResult } from "./search";
import { recordSpeed } from "./speed";

/** Lots are drawn while more squares than this are empty, which is for twelve moves. */
const LOTS_UNTIL_EMPTIES = 48;
/** How far behind the best a level move may be: in discs if the style counts them, or else in score. */
const LEVEL = { margin: 3, winRate: 0.01 };
/** Fewer playouts cannot tell that a move is level. Searches that short vary by themselves. */
const LEAST_PLAYOUTS = 1000;
/** The playouts that a search gives to a move a little behind grow as the root of all of them. */
const LEAST_PLAYOUTS_PER_ROOT = 4.5;

export interface Request {
  line: Line;
  settings: EngineSettings;
  /** Advice values every move, and is never left to chance. */
  advice: boolean;
  /** The name under which the engine may keep its tree. */
  player?: string;
  /** How many playouts to give back with their moves. */
  samples: number;
  signal: AbortSignal;
  finish: AbortSignal;
  onProgress(soFar: MoveResult): void;
}

export async function chooseMove(engine: Engine, request: Request): Promise<MoveResult> {
  const { line, settings, advice, player, samples, signal, finish, onProgress } = request;
  const common = { position: line.current.position, signal, finish };
  if (settings.kind !== "master") {
    const timed = (result: SearchResult) => {
      recordSpeed(line.empties, result);
      return result;
    };
    const { kind: style, playouts } = settings;
    const options = { ...common, style, playouts, player, samples };
    const result = timed(
      await engine.search({ ...options, onProgress: (soFar) => onProgress(timed(soFar)) }),
    );
    return advice || line.empties <= LOTS_UNTIL_EMPTIES ? result : drawnByLot(result);
  }
  const analysis = await engine.analyse({
    ...common,
    ms: settings.ms,
    moves: advice ? "all" : 1,
    seed: advice ? undefined : Math.floor(Math.random() * 2 ** 32),
    onProgress: (soFar) => onProgress(masterResult(soFar)),
  });
  return masterResult(analysis);
}

/** The result with any of the moves that its playouts find level, so that openings vary. */
function drawnByLot(result: SearchResult): SearchResult {
  const [best, ...others] = result.moves;
  if (!best || result.exact !== undefined) return result;
  const least = Math.max(LEAST_PLAYOUTS, LEAST_PLAYOUTS_PER_ROOT * Math.sqrt(result.playouts));
  const key = best.margin === undefined ? "winRate" : "margin";
  const worth = (candidate: Candidate) => candidate[key] ?? 0;
  const level = others.filter(
    (it) => it.playouts >= least && worth(best) - worth(it) <= LEVEL[key],
  );
  // The lot past the last is the best move's.
  const drawn = level[Math.floor(Math.random() * (level.length + 1))];
  return drawn ? { ...result, move: drawn.move, line: [drawn.move] } : result;
}

function masterResult(analysis: Analysis): MasterResult {
  const [best] = analysis.moves;
  return { ...analysis, style: "master", playouts: 0, ...(best?.exact && { exact: best.margin }) };
}
