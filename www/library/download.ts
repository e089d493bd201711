import type { Game } from "../model/game";
import type { Strings } from "../strings";
import { backupOf } from "./backup";

export function download(name: string, contents: Blob | string) {
  const href = URL.createObjectURL(new Blob([contents]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadGames(games: Game[], t: Strings) {
  download("outflank-games.pgn", await backupOf(games, t));
}
