import { type Game, playerOf } from "../model/game";
import { opponentOf, type Side } from "../model/line";
import { budgetOf, type EngineSettings } from "../model/player";
import type { Strings } from ".";

/** Everyone who played a side here, and at what strength: "You", or "Guided (100–2,000 playouts)". */
export function playerName(game: Pick<Game, "players">, side: Side, t: Strings): string {
  const all = game.players[side];
  const moved = all.filter(({ moves }) => moves > 0);
  const players = (moved.length > 0 ? moved : all).map(({ player }) => player);
  const isAlone = playerOf(game, opponentOf(side))?.kind !== "person";
  const names = [...new Set(players.map(({ kind }) => kind))].map((kind) => {
    if (kind === "person") return isAlone ? t.you : t.sides[side];
    if (kind === "friend") return t.friend;
    if (kind === "bot") return t.engine;
    const budgets = players.filter((player) => player.kind === kind).map(budgetOf);
    return `${t.opponents[kind].name} (${range(kind, budgets, t)})`;
  });
  return names.join(" + ");
}

function range(kind: EngineSettings["kind"], budgets: number[], t: Strings): string {
  const [least, most] = [Math.min(...budgets), Math.max(...budgets)];
  const [from, to] =
    kind === "master" ? [least / 1000, t.seconds(most)] : [t.whole(least), t.playouts(most)];
  return least === most ? to : `${from}–${to}`;
}
