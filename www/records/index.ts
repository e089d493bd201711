/** Reads and writes files of games. Import it lazily: it brings a wasm module of its own. */
export type { GameList, GameSummary, Problem, Warned } from "./list";
export { type Format, writeGame } from "./module";
export { MAX_BYTES, readGames } from "./read";
export type { GameRecord, Omission } from "./record";
