/** Reads and writes files of games. Import it lazily: it brings a wasm module of its own. */
export type { GameDetails, GameList, GameRecord, Problem } from "./list";
export { MAX_BYTES, readGames } from "./read";
export { type Format, writeGame, writeGames } from "./write";
