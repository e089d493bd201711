// How a node is written.

import type { TreeNode } from "../../../engine";
import { words } from "../words";

export const nameOf = (move?: string | null) =>
  move === "pass" ? words.lesson.pass : (move ?? "");

/**
 * The figures add up as they are shown. The bonus takes the rounding, since a sum of rounded terms
 * could put another move above the one that was chosen.
 */
export function figuresOf(node: Pick<TreeNode, "mean" | "bonus">) {
  const [mean, sum] = [Math.round(100 * node.mean), Math.round(100 * (node.mean + node.bonus))];
  const figure = (hundredths: number) =>
    Number.isFinite(hundredths) ? (hundredths / 100).toFixed(2) : "∞";
  return { mean: figure(mean), bonus: figure(sum - mean), sum: figure(sum) };
}
