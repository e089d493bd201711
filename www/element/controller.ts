import { playDiscSound } from "../board/sound";
import type { Restored } from "../library/saved-board";
import { Cursor } from "../model/cursor";
import { gameAlong, NO_GAME } from "../model/game";
import { Line } from "../model/line";
import type { BestWins } from "../model/player";
import { loadRules, rulesAreLoaded } from "../model/rules";
import { Session } from "../model/session";
import { choicesOf, DEFAULTS, type Settings } from "../model/settings";
import { pauseAfter } from "../play/pace";
import { Loading } from "../play/view/frame";
import type { Problem, View } from "../play/view/props";
import { languageIsLoaded, loadLanguage, stringsFor } from "../strings";
import { readSettings, SETTING_ATTRIBUTES } from "./attributes";
import { loadMode, ModeSwitch, modeIsLoaded } from "./modes";
import type { LoadedRecord } from "./record";
import { renderGame, styleShadow } from "./shadow";
import { GameSource } from "./source";
import { stateOf } from "./state";
import { BoardStorage, loadLibrary } from "./storage";
import type { OutflankEventMap } from "./types";

/** Boards for which a download failed. A retry on one is a retry on all. */
const awaitingRetry = new Set<Controller>();

/** How the site reaches the game behind its elements. Hosts have the element's own methods. */
export const controllers = new WeakMap<Element, Controller>();

/** Ties a session to an element: attributes in; the view, events and saves out. */
export class Controller {
  readonly session: Session = new Session({
    pause: (line) => pauseAfter(line, this.session.settings.showSearch),
    onUpdate: () => this.#onUpdate(),
    onMove: (line, by) => this.#onMove(line, by),
    onFailure: (error) => this.emit("outflank-error", { message: this.t.fault(error) }),
  });
  readonly storage = new BoardStorage(this.session);
  readonly source: GameSource;
  /** Shown in the board's place. */
  problem: Problem | null = null;
  /** The site's own view of this board's games, in place of the mode's. */
  view: View | undefined;
  /** What the site remembers of the player. */
  bestWins: BestWins = {};
  readonly #root: ShadowRoot;
  readonly #modes: ModeSwitch;
  readonly #attributes = (name: string) => this.host.getAttribute(name);
  #starting: Promise<void> | undefined;
  #loadFailure: Problem | null = null;
  #gameIsStale = true;
  /** The storage key that is in use, or is being read. */
  #key = "";
  /** A game that is on its way. */
  #awaited: Promise<void> | null = null;
  /** What was on the board when that wait began. */
  #setAside: Cursor | null = null;
  #published = { game: NO_GAME, line: Line.none, settings: DEFAULTS };

  constructor(readonly host: HTMLElement) {
    controllers.set(host, this);
    this.#root = host.attachShadow({ mode: "open" });
    this.#modes = new ModeSwitch(this.session, this.#root);
    this.source = new GameSource(host, this.#attributes, (loaded) => this.#onSource(loaded));
    styleShadow(this.#root);
  }

  get t() {
    return stringsFor(this.host.lang);
  }

  /** Downloads what is needed, and sets up the game. What goes wrong is left in `problem`. */
  async start(): Promise<void> {
    this.#starting ??= this.#load();
    await this.#starting;
    while (this.#coming) await this.#coming;
  }

  /** A saved game does not wait for the record that it stands in for. */
  get #coming() {
    return this.#awaited ?? (this.#gameIsStale && this.source.loading);
  }

  #restart() {
    this.#starting = this.#load();
  }

  async #load() {
    const { mode } = this.session.settings;
    // Fetched beside the rules, but waited for only when the key is read.
    if (this.#attributes("storage-key")) loadLibrary().catch(() => {});
    const downloads = [loadRules(), loadMode(mode), loadLanguage(this.host.lang)];
    const failed = (await Promise.allSettled(downloads)).find((it) => it.status === "rejected");
    awaitingRetry.delete(this);
    if (failed && this.host.isConnected) awaitingRetry.add(this);
    const retry = () => {
      for (const board of awaitingRetry) {
        board.#loadFailure = null;
        board.#restart();
        board.#sync();
      }
    };
    this.#loadFailure = failed ? { message: this.t.fault(failed.reason), retry } : null;
    this.#sync();
  }

  get #hasAllItNeeds() {
    const { mode } = this.session.settings;
    return rulesAreLoaded() && modeIsLoaded(mode) && languageIsLoaded(this.host.lang);
  }

  get #isWanted() {
    return !!this.#starting || this.host.isConnected;
  }

  connect() {
    this.storage.setAttached(true);
    this.#sync();
    if (!this.#hasAllItNeeds) this.#restart();
  }

  disconnect() {
    this.storage.setAttached(false);
    awaitingRetry.delete(this);
    this.#sync();
  }

  onAttribute(name: string) {
    this.#gameIsStale ||= name === "position" || name === "ply";
    if (name === "ply") this.source.onPly();
    this.#sync();
    const mayNeedMore = name === "mode" || name === "lang";
    if (mayNeedMore && this.#isWanted && !this.#hasAllItNeeds) this.#restart();
  }

  emit<Type extends keyof OutflankEventMap>(type: Type, detail: OutflankEventMap[Type]["detail"]) {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** Puts a game on the board, and begins its mode afresh. */
  open(cursor: Cursor, options?: Parameters<Session["open"]>[1]) {
    this.#gameIsStale = false;
    this.#setAside = null;
    this.#modes.endUnless(null);
    this.session.open(cursor, options);
    this.#modes.begin(this.source.record);
  }

  /** Keeps the board empty, and `ready` waiting, until `finding` ends. That must not reject. */
  awaitGame<Found>(finding: Promise<Found>, onFound?: (found: Found) => void) {
    const awaited: Promise<void> = finding.then((found) => {
      if (awaited !== this.#awaited) return;
      onFound?.(found);
      this.#awaited = null;
      this.#sync();
    });
    this.#awaited = awaited;
    this.#setAside ??= this.session.cursor;
    this.#modes.endUnless(null);
    this.session.open(null);
  }

  /** Goes on with a game, with the players that it had. */
  resume(cursor: Cursor) {
    this.session.replace(cursor);
    const { paused } = this.session;
    this.reflect(choicesOf(cursor.ref.current));
    this.session.setPaused(paused);
  }

  /** The attributes are the one home of the settings, so the player's changes go there too. */
  reflect(settings: Partial<Settings>) {
    for (const [key, value] of Object.entries(settings)) {
      const name = SETTING_ATTRIBUTES[key as keyof Settings];
      if (value === false && !DEFAULTS[key as keyof Settings]) this.host.removeAttribute(name);
      else this.host.setAttribute(name, value === true ? "" : String(value));
    }
  }

  #onSource(loaded?: LoadedRecord) {
    const message = loaded?.flaw?.(this.t);
    const text = message ?? loaded?.warning?.(this.t);
    if (text) this.session.notice = { text };
    this.#sync();
    if (message) this.emit("outflank-error", { message });
  }

  /** Brings the session into line with the attributes. A bad one stops the game, and keeps it. */
  #sync() {
    const { session, source } = this;
    const { record } = source;
    if (source.follow()) this.#gameIsStale = true;
    if ((record?.flaw || record?.warning) && !source.record) session.notice = null;
    if (this.#isWanted) source.load();
    let { settings } = session;
    let problem: Problem | null = null;
    try {
      settings = readSettings(this.#attributes, this.t);
      if (rulesAreLoaded()) this.#syncGame(settings);
    } catch (error) {
      if (rulesAreLoaded()) problem = error as Problem;
    }
    if (!rulesAreLoaded() || !modeIsLoaded(settings.mode)) problem ??= this.#loadFailure;
    this.#setProblem(problem);
    this.#modes.endUnless(settings.mode);
    session.configure(settings, this.host.isConnected && !problem);
    if (!problem) this.#modes.begin(source.record);
  }

  /** A saved game wins over the host's, so the board stays empty while a key is being read. */
  #syncGame(settings: Settings) {
    const { session, source } = this;
    const { mode } = settings;
    // A record's puzzle has a start of its own.
    this.#gameIsStale ||= source.isRecord && mode === "puzzle" && session.settings.mode !== mode;
    // A bad position is an error even if a game is saved, but a record that fails to come is not.
    if (this.#gameIsStale && !source.isRecord) source.line(settings, this.t);
    // What a reader cannot change is not kept, or its author could never correct it.
    const isFixed = mode === "diagram" || (mode === "view" && source.isRecord);
    const key = (!isFixed && this.#attributes("storage-key")) || "";
    if (key !== this.#key && this.#isWanted && mode !== "puzzle") this.#changeKey(key);
    if (this.#awaited) return;
    const aside = this.#setAside;
    this.#setAside = null;
    if (!this.#gameIsStale) return aside && session.open(aside);
    const cursor = source.cursor(settings, this.t);
    this.#gameIsStale = !cursor;
    this.#modes.endUnless(null);
    session.open(cursor);
  }

  #changeKey(key: string) {
    this.#key = key;
    this.#awaited = null;
    this.storage.stop();
    if (!key) return;
    const reading = this.storage.read(key).catch(() => null);
    this.awaitGame(reading, (found) => {
      if (found?.restored) this.#openRestored(found.restored);
      if (!found) this.session.notify({ text: this.t.storageUnavailable });
      found?.begin();
    });
  }

  #openRestored({ cursor, previous, paused, settings }: Restored) {
    // A bad attribute is still an error, whichever game is on the board.
    const isStale = this.#gameIsStale && !!this.problem;
    this.reflect(settings);
    if (!cursor && this.source.isRecord) return;
    this.open(cursor ?? new Cursor({ current: gameAlong(Line.read("")) }), { paused, previous });
    this.#gameIsStale = isStale;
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
    if (!this.session.cursor) return;
    let given = Line.none;
    // A saved game may be on the board while the host's record is not to be had.
    try {
      given = this.source.line(this.session.settings, this.t);
    } catch {}
    const pointless = given.over || given.position === this.session.line.position;
    this.session.newGame(Line.read(pointless ? "" : given.position));
  }

  #onUpdate() {
    const { session, problem, t } = this;
    this.storage.follow();
    const props = {
      session,
      problem,
      t,
      bestWins: this.bestWins,
      onNewGame: () => this.#newGame(),
      onResume: (cursor: Cursor) => this.resume(cursor),
      onExport: () => this.storage.exportUnsaved(t),
      onSettings: (changes: Partial<Settings>) => this.reflect(changes),
    };
    const isReading = this.source.isRecord && !session.cursor;
    const view = (!isReading && this.#modes.view) || Loading;
    renderGame(this.#root, this.host.isConnected ? props : null, this.view ?? view);

    const { game, line, settings } = session;
    const before = this.#published;
    this.#published = { game, line, settings };
    const sameSettings = JSON.stringify(settings) === JSON.stringify(before.settings);
    if (!session.cursor || (game === before.game && line === before.line && sameSettings)) return;
    // Fired once the change is whole, so that a listener may make another.
    queueMicrotask(() => this.emit("outflank-change", { state: stateOf(line) }));
  }

  #onMove(line: Line, by: "human" | "engine") {
    if (this.session.settings.sound) playDiscSound();
    const state = stateOf(line);
    const { move } = line.current;
    const side = line.previous?.toMove;
    if (move && side) this.emit("outflank-move", { move, side, by, state });
    if (!line.over) return;
    this.storage.remind();
    this.emit("outflank-end", { winner: line.winner, score: state.score, state });
  }
}
