// How each opponent is asked for a move.

import type { Analysis, Engine, SearchResult } from "../engine";
import type { Line } from "./line";
import type { EngineSettings } from "./player";
import type { MasterResult, MoveResult } from "./search";
import { recordSpeed } from "./speed";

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
    return timed(
      await engine.search({ ...options, onProgress: (soFar) => onProgress(timed(soFar)) }),
    );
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

function masterResult(analysis: Analysis): MasterResult {
  const [best] = analysis.moves;
  return { ...analysis, style: "master", playouts: 0, ...(best?.exact && { exact: best.margin }) };
}
