import type { PlayoutsResult } from "../engine";
import type { Side } from "./line";

/** For each square from a1 to h8, the share of some playouts that ended with a side's disc on it. */
export function sharesIn(result: PlayoutsResult, side: Side): number[] {
  const { black, white, draws, owners = [], empty = [] } = result;
  const games = black + white + draws;
  return owners.map((lead, index) => {
    const filled = games - (empty[index] ?? 0);
    return (filled + (side === "black" ? lead : -lead)) / 2 / games;
  });
}
