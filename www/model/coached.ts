import type { Review } from "./game";
import { samePath } from "./tree";

/** A review that takes the place of another of its line keeps the moves that the coach has shown. */
export function keepingCoached(review: Review, earlier: Review[]): Review {
  const { coached } =
    earlier.find(({ line, coached }) => coached && samePath(line, review.line)) ?? {};
  return coached ? { ...review, coached } : review;
}
