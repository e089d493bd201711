// Who can sit at a side of the board.

export const STYLES = ["guided", "classic", "master"] as const;
export type Style = (typeof STYLES)[number];

export type EngineSettings =
  { kind: "guided" | "classic"; playouts: number } | { kind: "master"; ms: number };

/** A person plays on this device, and a friend on another. A bot is the embedding page's own code. */
export type Player = { kind: "person" } | { kind: "friend" } | { kind: "bot" } | EngineSettings;

/** For each opponent, the highest budget that the player has beaten. */
export type BestWins = Partial<Record<Style, number>>;

export const PERSON: Player = { kind: "person" };

export const isEngine = (player: Player): player is EngineSettings => budgetOf(player) > 0;

/** Whether it moves by itself. */
export const isProgram = (player: Player) => isEngine(player) || player.kind === "bot";

/** Playouts or milliseconds a move. A person has none. */
export const budgetOf = (player: Player) =>
  "playouts" in player ? player.playouts : "ms" in player ? player.ms : 0;

export const samePlayer = (a: Player, b: Player) =>
  a.kind === b.kind && budgetOf(a) === budgetOf(b);
