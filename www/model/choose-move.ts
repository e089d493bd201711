// How each opponent is asked for a move.

import type { Analysis, Engine, SearchResult } from "../engine";
import type { Line } from "./line";
import type { EngineSettings } from "./player";
import type { MasterResult, MoveResult } from "./search";
import { recordSpeed } from "./speed";

/** While this many squares are empty, Master draws lots among its best moves. */
const VARIED_EMPTIES = 53;
/** Moves this close are equal, for all that a search so far from the end can tell. */
const EQUAL_DISCS = 1;

export interface Request {
  line: Line;
  settings: EngineSettings;
  /** Advice values every move, and is never left to chance. */
  advice: boolean;
  /** The name under which the engine may keep its tree. */
  player?: string;
  signal: AbortSignal;
  finish: AbortSignal;
  onProgress(soFar: MoveResult): void;
}

export async function chooseMove(engine: Engine, request: Request): Promise<MoveResult> {
  const { line, settings, advice, player, signal, finish, onProgress } = request;
  const common = { position: line.current.position, signal, finish };
  if (settings.kind !== "master") {
    const timed = (result: SearchResult) => {
      recordSpeed(line.empties, result);
      return result;
    };
    const options = { ...common, style: settings.kind, playouts: settings.playouts, player };
    return timed(
      await engine.search({ ...options, onProgress: (soFar) => onProgress(timed(soFar)) }),
    );
  }
  const varied = !advice && line.empties >= VARIED_EMPTIES;
  const analysis = await engine.analyse({
    ...common,
    ms: settings.ms,
    moves: advice || varied ? "all" : 1,
    onProgress: (soFar) => onProgress(masterResult(soFar)),
  });
  return masterResult(varied ? drawLots(analysis) : analysis);
}

function masterResult(analysis: Analysis): MasterResult {
  const [best] = analysis.moves;
  return { ...analysis, style: "master", playouts: 0, ...(best?.exact && { exact: best.margin }) };
}

function drawLots(analysis: Analysis): Analysis {
  const { moves } = analysis;
  const equal = moves.filter(({ margin }) => margin >= (moves[0]?.margin ?? 0) - EQUAL_DISCS);
  const drawn = equal[Math.floor(Math.random() * equal.length)];
  if (!drawn || drawn.move === analysis.move) return analysis;
  const others = moves.filter((other) => other !== drawn);
  return { ...analysis, move: drawn.move, line: [drawn.move], moves: [drawn, ...others] };
}
