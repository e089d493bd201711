// The first twelve moves of games between an opponent, asked as a board asks it, and a fixed one.
import { vi } from "vitest";
import { chooseMove } from "../../../www/model/choose-move";
import { Line } from "../../../www/model/line";
import { randomFrom } from "./boards.js";
import { seededEngine } from "./newcomer.js";
import { shippedEngine } from "./shipped-engine.js";

const MOVES = 12;
const FIXED_DEPTH = 4;

/**
 * Each game's moves, and for each move that a lot changed, the position and the search's own choice.
 * If the page `isReloaded` between games, it forgets which lots it has drawn.
 */
export async function openingsOf(settings, side, games, isReloaded = false) {
  const random = randomFrom(1);
  const lots = vi.spyOn(Math, "random").mockImplementation(() => random.below(2 ** 20) / 2 ** 20);
  const engine = { ...shippedEngine, ...seededEngine(random) };
  const [transcripts, drawn] = [[], []];
  while (transcripts.length < games) {
    const player = isReloaded ? { ...engine } : engine;
    let line = Line.read("");
    while (line.ply < MOVES) {
      const { position, toMove } = line.current;
      if (toMove === side) {
        const { move, moves } = await chooseMove(player, { line, settings, player: "engine" });
        if (move !== moves[0].move) drawn.push({ position, move, best: moves[0].move });
        line = line.play(move);
        continue;
      }
      line = line.play((await engine.analyse({ position, depth: FIXED_DEPTH, book: false })).move);
    }
    transcripts.push(line.transcript);
  }
  engine.free();
  lots.mockRestore();
  return { transcripts, drawn };
}
