/** The blocks of Unicode that run from right to left, and the controls that change direction. */
const TURNS =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Text that keeps its place among its neighbours in a string, as `<bdi>` does in markup. */
export const isolated = (text: string) =>
  TURNS.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069` : text;
