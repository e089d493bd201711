// Who can sit at a side of the board.

export const STYLES = ["guided", "classic", "master"] as const;
export type Style = (typeof STYLES)[number];

export type EngineSettings =
  { kind: "guided" | "classic"; playouts: number } | { kind: "master"; ms: number };

export type Player = { kind: "person" } | EngineSettings;

export const PERSON: Player = { kind: "person" };

/** Playouts or milliseconds a move. A person has none. */
export const budgetOf = (player: Player) =>
  "playouts" in player ? player.playouts : "ms" in player ? player.ms : 0;

export const samePlayer = (a: Player, b: Player) =>
  a.kind === b.kind && budgetOf(a) === budgetOf(b);
