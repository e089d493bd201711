import { Game } from "../../../game/game";

/** A game that is still going after this many random moves. */
export function randomGame(moves: number): Game {
  let game = Game.read("");
  while (game.ply < moves) {
    const { legal } = game.current;
    game = game.play(legal[Math.floor(Math.random() * legal.length)] ?? "");
    if (game.over) game = game.at(0);
  }
  return game;
}
