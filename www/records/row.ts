/** What a list shows of a game; empty where the file says nothing. */
export type GameDetails = Record<"black" | "white" | "event" | "date" | "result" | "title", string>;

/** A game's rows in a batch's two tables. It has no text of its own if `to` is 0. */
export function readRow(game = "", details = "") {
  const [number, moves, position = "", from = 0, to = 0] = game.split("\t");
  const [black = "", white = "", event = "", date = "", result = "", title = ""] =
    details.split("\t");
  const said = { black, white, event, date, result, title };
  const summary = { number: Number(number), position, moves: Number(moves), ...said };
  return { summary, from: Number(from), to: Number(to) };
}
