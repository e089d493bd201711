import { count, whole } from "../../../strings/en/game";

export const explorer = {
  name: "Explorer",
  loading: "Loading…",
  none: "No game has this position.",
  noneFiltered: "No game with this position passes the filter.",
  invitation:
    "Add files of games, such as WTHOR's .wtb files or a club's PGN, to see what was played here and how it ended.",

  table: {
    label: "Moves played here",
    move: "Move",
    games: "Games",
    results: "Black / Draw / White",
    engine: "Engine",
    all: "All",
    outcomes: (black: number, draw: number, white: number, unknown: number) =>
      `Black won ${whole(black)}, ${whole(draw)} drawn, White won ${whole(white)}${unknown ? `, ${whole(unknown)} with no result` : ""}`,
    noResult: "No result",
  },

  book: { label: "Opening book", none: "The opening book does not have this position." },

  openings: {
    name: "Openings",
    search: "Name or moves",
    add: (openings: number) =>
      openings > 1 ? `Add ${openings} to this study` : "Add to this study",
  },

  games: {
    label: "Latest games",
    more: "More games",
    narrow: (listed: number) => `These are the latest ${whole(listed)}. Filter to find others.`,
    unnamed: "Unnamed game",
    turned: "This game has the position turned or mirrored, and is shown as it was recorded.",
    gone: "That game has been removed.",
  },

  filter: {
    name: "Filter",
    clear: "Clear the filter",
    player: "Player",
    side: "Playing",
    sides: { either: "Either colour", black: "As Black", white: "As White" },
    scope: "Games from",
    scopes: { all: "Archives and My games", archives: "Archives", mine: "My games" },
    from: "From year",
    to: "To year",
    anyYear: "Any",
  },

  archives: {
    name: "Archives",
    about:
      "Files of games that you open stay on this device until you remove them, and are sent nowhere. A game that is in several counts once.",
    add: "Add files",
    total: (files: number, games: number) => `${count(games, "game")} in ${count(files, "file")}`,
    pasted: "Pasted text",
    games: (games: number) => count(games, "game"),
    problems: (problems: number) => count(problems, "problem"),
    names: { "WTHOR.JOU": "Names of players", "WTHOR.TRN": "Names of tournaments" },
    waiting: "Not indexed yet",
    notSaved: "Not saved",
    remove: (name: string) => `Remove ${name}`,
    removed: (name: string) => `Removed ${name}.`,
    removeAll: "Remove all",
    confirmRemoveAll: (files: number) =>
      `Remove ${count(files, "file")} from this device? My games stays as it is.`,
    removeFailed: "That could not be removed, as storage is blocked.",
    keep: "Keep for the explorer",
    explore: "Explore",
    indexing: (games: number) => `Indexing games: ${whole(games)} so far…`,
    added: (files: number) => `${count(files, "file")} added to the explorer.`,
    present: (files: number) => `${count(files, "file")} in the explorer already.`,
    noRoom: (games: number, files: number) =>
      `The explorer holds at most ${whole(games)} games in ${whole(files)} files. Remove some, and add this one again.`,
    unsaved: (files: number) =>
      `${count(files, "file")} could not be saved, as storage is full or blocked, and will last only until this page is closed.`,
    blocked: "Storage is blocked, so the archives on this device cannot be read.",
  },
};
