/** Text without case, accents or full-width forms. */
export const fold = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** The words that a game's folded text must all hold. */
export const wordsOf = (query: string) => fold(query).split(/\s+/);
