/** The blocks of Unicode that run from right to left, and the controls that change direction. */
const TURNS =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The text without the marks that would end an isolate around it, and with its own all ended. */
function balanced(text: string): string {
  let open = 0;
  const kept = text.replace(/[\u2066-\u2069]/g, (mark) => {
    if (mark === "\u2069" && open === 0) return "";
    open += mark === "\u2069" ? -1 : 1;
    return mark;
  });
  return kept + "\u2069".repeat(open);
}

/**
 * Text that keeps its place among its neighbours in a string, as `<bdi>` does in markup. It may
 * itself be made of such texts.
 */
export const isolated = (text: string) =>
  TURNS.test(text) ? `\u2068${balanced(text)}\u2069` : text;
