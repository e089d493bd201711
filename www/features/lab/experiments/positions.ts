import { Line } from "../../../model/line";

/** A game that is still going after this many random moves. */
export function randomGame(moves: number): Line {
  let game = Line.read("");
  while (game.ply < moves) {
    const { legal } = game.current;
    game = game.play(legal[Math.floor(Math.random() * legal.length)] ?? "");
    if (game.over) game = game.at(0);
  }
  return game;
}
