import { count, whole } from "./game";

export const library = {
  open: {
    title: "Open a game",
    text: "Moves, a board or a game record",
    formats:
      "A transcript, a board, PGN, GGF, SGF or WTHOR. You can also paste or drop it anywhere on the page.",
    choose: "Choose files",
    reading: "Reading…",
    search: "Player, event or year",
    games: "Games",
    found: (found: number, all: number) =>
      found === all ? count(all, "game") : `${whole(found)} of ${count(all, "game")}`,
    numbered: (number: number) => `Game ${whole(number)}`,
    problems: (problems: number) => count(problems, "problem"),
    more: (problems: number) => `And ${whole(problems)} more.`,
  },

  backup: {
    restoring: (games: number) => `Restoring a backup: ${count(games, "game")} so far…`,
    added: (games: number) => `${count(games, "game")} added to My games.`,
    updated: (games: number) => `${whole(games)} gained moves, notes or a review.`,
    forked: (games: number) =>
      `${whole(games)} kept as a second game, as the one here has gone another way.`,
    present: (games: number) => `${whole(games)} already there.`,
    progress: {
      added: "Your puzzle progress, rating and best wins were restored.",
      present: "Its puzzle progress, rating and best wins were here already.",
      damaged: "Its puzzle progress, rating and best wins are damaged, and were left out.",
      notSaved: "Its puzzle progress and rating could not be saved, as storage is full or blocked.",
    },
    failed:
      "The rest could not be saved, as storage is full or blocked. Make room and open the file again: nothing is added twice.",
  },

  myGames: {
    none: "Every game that you play or study is kept here, on this device.",
    blocked: "This browser does not let the page keep games.",
    moving: (games: number) => `Bringing in your earlier games: ${whole(games)} to go…`,
    loading: "Loading…",
    search: "Name, title, date or moves",
    exportAll: "Export all",
    exporting: (done: number, all: number) => `Exporting ${whole(done)} of ${whole(all)}…`,
    restore: "Restore",
    noBackup: (file: string) =>
      `${file} is not a backup from Export all. To read other files of games, choose Open.`,
    backupHolds:
      "A backup has your games, puzzle progress, rating and best wins. It leaves out the explorer's archives, so keep those files.",
    mayBeCleared:
      "This browser may clear all of this if it is short of room, or if you stay away for a week.",
    lastBackup: (day: string) => `Your last backup was on ${day}.`,
    neverBackedUp: "You have made no backup here yet.",
    unfinished: "Unfinished",
    study: "Study",
    reviewed: "reviewed",
    delete: "Delete",
    deleted: "Deleted.",
    failed: "That did not work, as storage is full or blocked.",
    unsaved: (games: number) =>
      `${count(games, "game")} could not be saved here, as storage is full or blocked. Export all leaves no game out.`,
    unreadable: (games: number) =>
      `${count(games, "saved game")} cannot be read by this version, and will be left untouched.`,
  },
};
