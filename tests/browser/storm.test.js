import { expect, test } from "vitest";
import { openBoard } from "./support/board.js";
import { hurry } from "./support/pages.js";
import { expectLegal } from "./support/referee.js";

test.for([true, false])(
  "a seeded storm leaves a legal game and a live engine (isolated: %s)",
  async (isolated) => {
    const board = await openBoard("", { isolated, init: hurry });
    await board.run((game) => game.play("f5"));
    await board.turnOf("black");
    const states = await board.run(async (game) => {
      let seed = 2009;
      const below = (limit) => {
        seed = (seed * 48271) % 2147483647;
        return seed % limit;
      };
      const pick = (items) => items[below(items.length || 1)];
      const press = (name) =>
        [...game.shadowRoot.querySelectorAll("button")]
          .find((it) => it.textContent === name)
          ?.click();
      const play = () => game.play(pick(game.state.legal));
      const slide = () => {
        const slider = game.shadowRoot.querySelector('[part="playouts"]');
        slider.value = below(Number(slider.max) + 1);
        slider.dispatchEvent(new Event("input"));
      };
      const swap = () => game.setAttribute("human", pick(["black", "white", "both", "none"]));
      const buttons = ["New game", "Undo", "Redo", "Hint", "Resume"].map(
        (name) => () => press(name),
      );
      const states = [];
      for (let step = 0; step < 400; step++) {
        pick([play, play, play, play, slide, slide, swap, ...buttons])();
        states.push(game.state);
        if (below(2)) await new Promise((resolve) => setTimeout(resolve, below(20)));
      }
      return states;
    });
    states.forEach(expectLegal);

    await board.set("playouts", "20");
    await board.set("white-playouts", "20");
    await board.set("human", "none");
    await board.button("New game").dispatchEvent("click");
    expectLegal(await board.turnOf("nobody"));
    expect(await board.part("notice").count()).toBe(0);
  },
);
