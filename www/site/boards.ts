// The site shows one board at a time: the game being played, or a study. The others wait off the
// page, whole, so that opening something never costs what was there, and Back returns to it.

import type { OutflankGame } from "../element";
import type { Settings } from "../model/settings";
import { fragmentOf, gameIn, type SharedGame } from "./address";

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 400;

interface Study {
  id: number;
  board: OutflankGame;
  /** As it was opened. */
  source: SharedGame;
  /** What a reload would show. */
  address: SharedGame;
}

export class Boards {
  readonly #studies = new Map<number, Study>();
  #study: Study | undefined;
  #lastStudy: Study | undefined;

  constructor(
    readonly play: OutflankGame,
    private readonly onShow: (boards: Boards) => void,
  ) {
    addEventListener("popstate", () => this.#followAddress());
    this.#followAddress();
  }

  get shown(): OutflankGame {
    return this.#study?.board ?? this.play;
  }

  /** The line on the board, with what is known of its game. A result is true of one line only. */
  get game(): SharedGame & { ply: number } {
    const { record } = this.shown;
    const source = this.#study?.source;
    return {
      ...source,
      ...record,
      result: source?.position === record.position ? source.result : "",
    };
  }

  openStudy(game: SharedGame, attributes: Record<string, string> = {}) {
    this.#visit(this.#create(game, attributes));
  }

  /** Studies the game being played, or goes back to the last study if there is nothing new. */
  studyPlay(review: boolean) {
    const { record } = this.play;
    const last = this.#lastStudy;
    if (last && (!record.position || record.position === last.source.position)) this.#visit(last);
    else this.openStudy(record, { human: this.play.getAttribute("human") ?? "black" });
    if (review) this.shown.toggleAttribute("review", true);
  }

  backToPlay() {
    if (this.#study) history.pushState(null, "", location.pathname + location.search);
    this.#show(undefined);
    this.play.focus();
  }

  /** Starts a game from a position. Unless told otherwise, the visitor has the move. */
  playFrom(position: string, human?: Settings["human"]) {
    this.play.newGame(position);
    this.play.setAttribute("human", human ?? this.play.state.toMove ?? "black");
    this.backToPlay();
  }

  #visit(study: Study) {
    history.pushState(study.id, "", fragmentOf(study.address));
    this.#show(study);
  }

  #followAddress() {
    const game = gameIn(location.hash);
    const study = game ? (this.#studies.get(history.state) ?? this.#create(game, {})) : undefined;
    if (study) history.replaceState(study.id, "");
    this.#show(study);
  }

  #create(source: SharedGame, more: Record<string, string>): Study {
    const board = document.createElement("outflank-game");
    const { position, ply = "", black = "", white = "" } = source;
    const names = { "black-name": black, "white-name": white };
    const attributes = {
      position,
      ply,
      mode: "study",
      human: "both",
      "show-search": "",
      lang: this.play.lang,
      ...names,
      ...more,
    };
    for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, `${value}`);

    const study = { id: Math.random(), board, source, address: source };
    let timer: ReturnType<typeof setTimeout>;
    board.addEventListener("outflank-change", () => {
      // The address follows the game and its continuations, so a reload never trades it for a variation.
      const { record } = board;
      if (study.address !== source && !record.position.startsWith(study.address.position)) return;
      study.address = { ...source, ...record };
      clearTimeout(timer);
      timer = setTimeout(() => {
        if (study === this.#study) history.replaceState(study.id, "", fragmentOf(study.address));
      }, ADDRESS_DELAY_MS);
    });
    this.#studies.set(study.id, study);
    return study;
  }

  #show(study: Study | undefined) {
    const before = this.shown;
    this.#study = study;
    this.#lastStudy = study ?? this.#lastStudy;
    const { shown } = this;
    if (shown !== before) {
      shown.setAttribute("theme", document.documentElement.dataset.theme ?? "auto");
      before.replaceWith(shown);
    }
    this.onShow(this);
  }
}
