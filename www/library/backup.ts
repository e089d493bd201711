import { recordOf } from "../model/export";
import type { Game } from "../model/game";
import { writeGame } from "../records";
import type { Strings } from "../strings";
import { playerName } from "../strings/player-name";

/** Games as one PGN file. */
export async function backupOf(games: Game[], t: Strings): Promise<string> {
  const records = games.map((game) => recordOf(game, (_, side) => playerName(game, side, t)));
  const written = await Promise.all(records.map((record) => writeGame(record, "pgn")));
  return written.map(({ text }) => `${text}\n`).join("\n");
}
