import init, { write } from "../wasm/records/outflank.js";
import type { GameDetails } from "./list";
import { recordsModule } from "./module";

/** A board is the last position alone; the others hold the whole game. */
export type Format = "transcript" | "board" | "pgn" | "ggf";

type Writable = Partial<GameDetails> & { position: string };

let started: Promise<unknown> | undefined;

/** Several games as the text of one file. */
export async function writeGames(games: Writable[], format: Format): Promise<string> {
  const module = await recordsModule();
  started ??= init({ module_or_path: module });
  await started;
  const text = ({ position, black, white, event, date, result }: Writable) =>
    write(position, format, black ?? "", white ?? "", event ?? "", date ?? "", result ?? "");
  return games.map(text).join("\n\n");
}

export function writeGame(
  position: string,
  format: Format,
  details: Partial<GameDetails> = {},
): Promise<string> {
  return writeGames([{ ...details, position }], format);
}
