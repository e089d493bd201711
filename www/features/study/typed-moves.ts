/** A square, after any move numbers, punctuation and written passes. */
const NEXT_SQUARE = /^(?:[^a-z]|pass|pa|ps)*([a-h][1-8])/;
/** What may yet turn into that. */
const UNFINISHED = /^(?:[^a-z]|pass|pa|ps)*([a-h]|p|pas)?$/;

/**
 * Gives `play` each whole square at the start of a text, until it refuses one. Returns what is left,
 * and whether more typing could make a move of it.
 */
export function playTyped(text: string, play: (square: string) => boolean) {
  // A Japanese keyboard types full-width letters.
  let rest = text.normalize("NFKC").toLowerCase();
  for (;;) {
    const [read = "", square] = rest.match(NEXT_SQUARE) ?? [];
    if (!square) return { rest: rest.trimStart(), isUnfinished: UNFINISHED.test(rest) };
    if (!play(square)) return { rest: rest.slice(read.length - 2), isUnfinished: false };
    rest = rest.slice(read.length);
  }
}
