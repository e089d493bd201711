// How each opponent is asked for a move.

import type { Analysis, Candidate, Engine, SearchResult } from "../engine";
import type { Line } from "./line";
import type { EngineSettings } from "./player";
import type { MasterResult, MoveResult } from "./search";
import { recordSpeed } from "./speed";

/** Lots are drawn while more squares than this are empty, which is for twelve moves. */
const LOTS_UNTIL_EMPTIES = 48;
/** How far behind the best a level move may be: in discs if the style counts them, or else in score. */
const LEVEL = { margin: 3, winRate: 0.005 };
/** Shorter searches vary by themselves, and cannot tell which moves are level. */
const LOTS_FROM_PLAYOUTS = 5000;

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
    if (advice || line.empties <= LOTS_UNTIL_EMPTIES) return result;
    const move = drawLot(engine, common.position, levelMoves(result)) ?? result.move;
    return move === result.move ? result : { ...result, move, line: [move] };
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

/** The moves that a search's playouts find level with its best, which comes last; none if it cannot tell. */
function levelMoves({ moves: [best, ...others], playouts, exact }: SearchResult): string[] {
  if (!best || exact !== undefined || playouts < LOTS_FROM_PLAYOUTS) return [];
  // A search gives a move that is a little behind some multiple of the root of its playouts.
  const least = Math.max(100, Math.sqrt(playouts) / 2);
  const key = best.margin === undefined ? "winRate" : "margin";
  const worth = (candidate: Candidate) => candidate[key] ?? 0;
  const isLevel = (it: Candidate) => it.playouts >= least && worth(best) - worth(it) <= LEVEL[key];
  return [...others.filter(isLevel), best].map(({ move }) => move);
}

/** For each engine, how often each move has been drawn in each position. */
const draws = new WeakMap<Engine, Map<string, number>>();

/** Among the moves drawn least often, so that a few level moves go round before any comes again. */
function drawLot(engine: Engine, position: string, moves: string[]): string | undefined {
  if (moves.length === 0) return undefined;
  const counts = draws.get(engine) ?? new Map<string, number>();
  const countOf = (move: string) => counts.get(position + move) ?? 0;
  const least = Math.min(...moves.map(countOf));
  const due = moves.filter((move) => countOf(move) === least);
  const move = due[Math.floor(Math.random() * due.length)];
  draws.set(engine, counts.set(position + move, least + 1));
  return move;
}

function masterResult(analysis: Analysis): MasterResult {
  const [best] = analysis.moves;
  return { ...analysis, style: "master", playouts: 0, ...(best?.exact && { exact: best.margin }) };
}
