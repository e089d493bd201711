/** For a board that shows a record or a diagram. */
export const publish = {
  notDownloaded: (src: string, cause: string) =>
    `The game "${src}" could not be downloaded (${cause}).`,
  needsCors: "A file on another origin must also be allowed by CORS.",
  noRedirects: "A frame also refuses a redirect that may leave its origin.",
  sandboxed: "In a sandboxed frame this browser may also need allow-same-origin.",
  otherOrigin: (src: string) => `src must be an address on this page's own origin, not "${src}".`,
  unreadable: (why: string) => `The game cannot be read. ${why}`,
  badGame: (number: number) => `Game ${number} is damaged.`,
  partial: (why: string) => `Shown as far as it can be read. ${why}`,
  gameOf: (number: number, count: number) => `Game ${number} of ${count}`,
  annotator: (name: string) => `Notes by ${name}`,
  more: "Read more",
  noMoves: "This record has no moves.",
  diagram: "Reversi diagram.",
  discs: (side: string, squares: string[]) => `${side}: ${squares.join(", ") || "none"}.`,
  marked: (squares: string[]) => `Marked squares: ${squares.join(", ")}.`,
  versions: {
    title: "Version",
    authors: "The author's version",
    own: (when: string) => `My version, ${when}`,
    changed: "The author has changed this game. What you added is kept.",
    open: "My version",
  },
  numbered: (moves: string[]) => `Numbered moves: ${moves.join(", ")}.`,
};
