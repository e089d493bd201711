import { Line } from "../model/line";
import { loadRules, rulesAreLoaded } from "../model/rules";
import { DEFAULTS, type Settings } from "../model/settings";
import { Session } from "../play/session";
import type { Problem } from "../play/view/props";
import { languageIsLoaded, loadLanguage, stringsFor } from "../strings";
import { readGame, readSettings, SETTING_ATTRIBUTES } from "./attributes";
import { isLazy, loadMode, ModeSwitch, modeIsLoaded } from "./modes";
import { openSavedGame } from "./saved-game";
import { renderGame, styleShadow } from "./shadow";
import { stateOf } from "./state";
import type { OutflankEventMap } from "./types";

/** Boards whose rules failed to download. A retry on one is a retry on all. */
const stranded = new Set<Controller>();

/** Ties a session to an element: attributes in; the view, events and saves out. */
export class Controller {
  readonly session = new Session({
    onUpdate: () => this.#onUpdate(),
    onMove: (game, by) => this.#onMove(game, by),
    onFailure: ({ message }) => this.emit("outflank-error", { message }),
  });
  /** Shown in the board's place. */
  problem: Problem | null = null;
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #modes: ModeSwitch;
  readonly #attributes = (name: string) => this.#host.getAttribute(name);
  #starting: Promise<void> | undefined;
  #loadFailure: Problem | null = null;
  #gameIsStale = true;
  #storeIsStale = true;
  #store: ReturnType<typeof openSavedGame> | null = null;
  #published = { game: Line.none, settings: DEFAULTS };

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#root = host.attachShadow({ mode: "open" });
    this.#modes = new ModeSwitch(this.session, this.#root);
    styleShadow(this.#root);
  }

  get t() {
    return stringsFor(this.#host.lang);
  }

  /** Loads the rules, the mode and the language, and sets up the game, once. What goes wrong is left in `problem`. */
  start(): Promise<void> {
    this.#starting ??= this.#load();
    return this.#starting;
  }

  #restart() {
    this.#starting = this.#load();
  }

  async #load() {
    const { mode } = this.session.settings;
    const [rules, code] = await Promise.allSettled([
      loadRules(),
      loadMode(mode),
      loadLanguage(this.#host.lang),
    ]);
    stranded.delete(this);
    // A browser remembers that a script failed to load, so only a reload can mend that.
    this.#loadFailure = code.status === "rejected" ? { message: this.t.featureFailed } : null;
    if (rules.status === "rejected") {
      if (this.#host.isConnected) stranded.add(this);
      const retry = () => {
        for (const board of stranded) board.#restart();
      };
      this.#loadFailure = { message: this.t.loadFailed(rules.reason.message), retry };
    }
    this.#sync();
  }

  get #hasAllItNeeds() {
    const { mode } = this.session.settings;
    return rulesAreLoaded() && modeIsLoaded(mode) && languageIsLoaded(this.#host.lang);
  }

  connect() {
    this.#sync();
    if (!this.#hasAllItNeeds) this.#restart();
  }

  disconnect() {
    stranded.delete(this);
    this.#sync();
  }

  onAttribute(name: string) {
    this.#gameIsStale ||= name === "position" || name === "ply";
    this.#storeIsStale ||= name === "storage-key";
    this.#sync();
    const mayNeedMore = name === "mode" || name === "lang";
    if (mayNeedMore && (this.#starting || this.#host.isConnected) && !this.#hasAllItNeeds)
      this.#restart();
  }

  /** Brings the session into line with the attributes. A bad one stops the game, and keeps it. */
  #sync() {
    const { session } = this;
    let { settings } = session;
    let problem: Problem | null = null;
    try {
      settings = readSettings(this.#attributes, this.t);
      if (rulesAreLoaded() && this.#gameIsStale) this.#loadGame();
    } catch (error) {
      if (rulesAreLoaded()) problem = { message: (error as Error).message };
    }
    if (!rulesAreLoaded() || !modeIsLoaded(settings.mode)) problem ??= this.#loadFailure;
    this.#setProblem(problem);
    this.#modes.endUnless(settings.mode);
    session.configure(settings, this.#host.isConnected && !problem);
    if (!rulesAreLoaded() || problem) return;
    if (this.#storeIsStale && !isLazy(settings.mode)) this.#restore();
    this.#modes.begin();
  }

  emit<Type extends keyof OutflankEventMap>(type: Type, detail: OutflankEventMap[Type]["detail"]) {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #loadGame() {
    const game = readGame(this.#attributes, this.t);
    this.#gameIsStale = false;
    this.#modes.endUnless(null);
    this.session.load(game);
  }

  #restore() {
    this.#storeIsStale = false;
    this.#store = null;
    const key = this.#attributes("storage-key");
    const store = key ? openSavedGame(key) : null;
    if (store?.saved) {
      this.#reflect(store.saved.settings);
      this.session.resume(store.saved.game);
    }
    this.#store = store;
  }

  /** The attributes are the one home of the settings, so the player's changes go there too. */
  #reflect(settings: Partial<Settings>) {
    for (const [key, value] of Object.entries(settings)) {
      const name = SETTING_ATTRIBUTES[key as keyof Settings];
      if (typeof value === "boolean") this.#host.toggleAttribute(name, value);
      else this.#host.setAttribute(name, String(value));
    }
  }

  #setProblem(problem: Problem | null) {
    if (problem?.message === this.problem?.message) return;
    this.problem = problem;
    // A host that changes two attributes may pass through a bad pair, which is no error.
    queueMicrotask(() => {
      if (!problem || problem !== this.problem) return;
      this.emit("outflank-error", { message: problem.message });
    });
  }

  /** Back to the host's position, unless that would leave nothing new to play. */
  #newGame() {
    const given = readGame(this.#attributes, this.t);
    const pointless = given.over || given.position === this.session.game.position;
    this.session.newGame(pointless ? Line.read("") : given);
  }

  #onUpdate() {
    const { session, problem, t } = this;
    const view = {
      session,
      problem,
      t,
      onNewGame: () => this.#newGame(),
      onSettings: (changes: Partial<Settings>) => this.#reflect(changes),
    };
    renderGame(this.#root, this.#host.isConnected ? view : null, this.#modes.view);

    const { game, settings } = session;
    const before = this.#published;
    this.#published = { game, settings };
    const same =
      game === before.game && JSON.stringify(settings) === JSON.stringify(before.settings);
    if (same || game === Line.none) return;
    if (!isLazy(settings.mode)) this.#store?.save(game, settings);
    // Fired once the change is whole, so that a listener may make another.
    queueMicrotask(() => this.emit("outflank-change", { state: stateOf(game) }));
  }

  #onMove(game: Line, by: "human" | "engine") {
    const state = stateOf(game);
    const { move } = game.current;
    const side = game.previous?.toMove;
    if (move && side) this.emit("outflank-move", { move, side, by, state });
    const { settings, bulletin } = this.session;
    if (game.over && settings.mode === "play" && this.#store?.keep(game, settings) === false) {
      bulletin.news = { notKept: true };
      this.#onUpdate();
    }
    if (game.over) this.emit("outflank-end", { winner: game.winner, score: state.score, state });
  }
}
