// Puts a board on a host's page, and works it as a person would.
import { expect, onTestFinished } from "vitest";
import { serveHost, serveSite } from "./hosts.js";
import { sharedPage, visit } from "./pages.js";
import { sharesMemory } from "./workers.js";

/** The address of a page that loads the script from another origin, and logs the element's events. */
async function serveEmbed(markup, { isolated = false, intercept, lasting }) {
  const site = await serveSite({ intercept, lasting });
  const script = `<script type="module" src="${site.url}outflank.js"></script>`;
  const logger = `<script>
    const log = [];
    for (const type of ["move", "end", "error"]) {
      addEventListener("outflank-" + type, ({ detail }) => log.push({ type, ...detail }));
    }</script>`;
  return serveHost(logger + script + markup, { isolated, lasting });
}

export async function embed(markup, { isolated, intercept, ...options } = {}) {
  return visit(await serveEmbed(markup, { isolated, intercept }), options);
}

/** A board with these attributes on a page of its own, once it has loaded or failed to. */
export async function openBoard(attributes = "", options) {
  const board = boardOn(await embed(`<outflank-game ${attributes}></outflank-game>`, options));
  await board.run((game) => game.ready.catch(() => {}));
  return board;
}

/** The same on a shared page. */
export async function addBoard(attributes = "") {
  const load = async (page) => page.goto(await serveEmbed("", { lasting: true }));
  const page = await sharedPage("boards", load);
  onTestFinished(() => page.evaluate('document.querySelector("outflank-game")?.remove()'));
  await page.mouse.move(0, 0);
  await page.evaluate((markup) => {
    log.length = 0;
    scrollTo(0, 0);
    document.querySelector("main").insertAdjacentHTML("beforeend", markup);
    return document.querySelector("outflank-game").ready.catch(() => {});
  }, `<outflank-game ${attributes}></outflank-game>`);
  return boardOn(page);
}

/**
 * Runs `action` on a page's first board in one round trip, where a locator takes several.
 * Resolves with nothing if there is no board yet, and otherwise with `{ value }`.
 */
function runOnFirstBoard(page, action, argument) {
  const source = `const game = document.querySelector("outflank-game");
    return game?.shadowRoot && Promise.resolve((${action})(game, argument)).then((value) => ({ value }));`;
  return page.evaluate(new Function("argument", source), argument);
}

/** Where a square is in the window, if it is in sight and nothing of the page covers it. */
function centreOf(game, [column, row]) {
  const box = game.shadowRoot.querySelector('[part="board"]')?.getBoundingClientRect();
  if (!box?.width) return null;
  const point = [box.left + column * box.width, box.top + row * box.height];
  return game.shadowRoot.elementFromPoint(...point)?.matches('[part="board"]') ? point : null;
}

/** A board on a page, in a frame or within a locator: by default the first. */
export function boardOn(page, given) {
  const element = given ?? page.locator("outflank-game").first();
  const canvas = element.locator('[part="board"]');
  const quickly = (...args) => !given && page.mouse && runOnFirstBoard(page, ...args);
  const board = {
    page,
    element,
    canvas,
    part: (name) => element.locator(`[part="${name}"]`),
    button: (name) => element.getByRole("button", { name, exact: true }),
    run: async (...args) =>
      ((await quickly(...args)) || { value: await element.evaluate(...args) }).value,
    set: (name, value) => board.run((game, pair) => game.setAttribute(...pair), [name, value]),
    state: () => board.run((game) => game.state),
    transcript: () => board.run((game) => game.state?.transcript),
    lastSearch: () => board.run((game) => game.lastSearch),
    sharesMemory: () => board.run(sharesMemory),
    status: () => board.part("status").innerText(),
    events: () => page.evaluate("log"),
    picture: () => canvas.evaluate((drawn) => drawn.toDataURL()),

    /** Opens a study's menu, and returns one of its items. */
    async item(name) {
      await board.button("More").click();
      return board.element.getByRole("group", { name: "More" }).getByRole("button", { name });
    },

    more: async (name) => (await board.item(name)).click(),

    async click(square, gesture = "click") {
      const [x, y] = [("abcdefgh".indexOf(square[0]) + 0.5) / 8, (square[1] - 0.5) / 8];
      const point = gesture === "click" && (await quickly(centreOf, [x, y]))?.value;
      if (point) return page.mouse.click(...point);
      const { width } = await canvas.boundingBox();
      await canvas[gesture]({ position: { x: x * width, y: y * width } });
    },

    /** Waits until `side` is to move or the game is over, and returns the state. */
    async turnOf(side) {
      let state;
      const isTurn = async () => {
        state = await board.state();
        return state?.over || state?.toMove === side;
      };
      await expect.poll(isTurn).toBe(true);
      return state;
    },

    /** Plays one move for Black, and returns the engine's search for its reply. */
    async exchange() {
      const { legal, transcript } = await board.turnOf("black");
      // Chromium can misroute a click that comes just after a frame of another process appears.
      await expect.poll(() => board.click(legal[0]).then(board.transcript)).not.toBe(transcript);
      await expect.poll(board.transcript).toMatch(new RegExp(`^${transcript}${legal[0]}..`));
      return board.lastSearch();
    },

    /** Plays `side` to the end, and returns the final state. */
    async playOut(side, move = (legal) => board.click(legal[0])) {
      let state = await board.turnOf(side);
      while (!state.over) {
        await move(state.legal);
        expect(await board.transcript()).not.toBe(state.transcript);
        state = await board.turnOf(side);
      }
      return state;
    },
  };
  return board;
}

/** Lets a quick search finish on another board: time enough for a stray move to have landed. */
export async function letEngineWork(page) {
  await page.evaluate(async () => {
    const other = document.createElement("outflank-game");
    other.setAttribute("human", "none");
    other.setAttribute("playouts", "2000");
    other.style = "position: fixed; top: 0; width: 1px; pointer-events: none";
    document.body.append(other);
    for (let moves = 0; moves < 3; moves++) {
      await new Promise((resolve) => {
        const onMove = (event) => resolve(event.stopPropagation());
        other.addEventListener("outflank-move", onMove, { once: true });
      });
    }
    other.remove();
  });
}
