import { batch, computed, effect, untracked } from "@preact/signals";
import type { Restored } from "../library/corrections";
import { Cursor } from "../model/cursor";
import { gameAlong } from "../model/game";
import { Line } from "../model/line";
import { Session } from "../model/session";
import { reactive, type Stop, watch } from "../platform/signals";
import { shapeOf } from "../ui/controls";
import { Box, Loading } from "../ui/frame";
import type { Begin, Begun } from "../ui/mode";
import { pauseAfter } from "../ui/pace";
import type { NewGames, Problem, Standing, StudyExtras } from "../ui/props";
import { Bot } from "./bot";
import { Downloads } from "./downloads";
import { announceChanges, announceForfeit, announceMove, emit } from "./events";
import { KINDS } from "./modes";
import type { LoadedRecord } from "./record";
import { SettingAttributes } from "./setting-attributes";
import { show, styleShadow } from "./shadow";
import { watchSight } from "./sight";
import { GameSource } from "./source";
import { BoardStorage } from "./storage";

/** A board on a page: a session, the game that its host or its storage gives it, and its mode. */
export class Controller {
  readonly session: Session = new Session({
    pause: (line) => {
      const { showSearch, human } = this.session.settings;
      return pauseAfter(line, showSearch && human === "none");
    },
    onMove: (line, by) => {
      if (line.over) this.storage.remind();
      announceMove(this.host, this.session, line, by);
    },
    onForfeit: (line, forfeit) => {
      this.storage.remind();
      announceForfeit(this.host, line, forfeit);
    },
    onFailure: (error) => emit(this.host, "outflank-error", { message: this.t.fault(error) }),
  });
  readonly bot = new Bot(this.session, () => this.t);
  readonly source: GameSource;
  readonly storage: BoardStorage;
  /** A mode of the page's own, in place of the attribute's. */
  ownMode: Begin | undefined;
  /** What the page remembers of the player. */
  standing: Standing | undefined;
  newGames: NewGames | undefined;
  studyExtras: StudyExtras | undefined;
  private begun: Begun | undefined;
  /** It has been on a page, or has been asked whether it is ready. */
  private isWanted = false;
  private storageKey = "";
  /** A game that is on its way. */
  private awaited: Promise<void> | null = null;
  /** What was on the board when that wait began. */
  #setAside: Cursor | null = null;
  /** The storage key that is in use, or is being read. */
  #key = "";
  #stopWatching: Stop | undefined;
  readonly #root: ShadowRoot;
  readonly #settings: SettingAttributes;
  readonly #downloads: Downloads;
  readonly #kind = computed(() => KINDS[this.session.settings.mode]);
  readonly #begin = computed(
    () => this.ownMode ?? this.#downloads.modes[this.session.settings.mode],
  );
  readonly #controls = computed(() => this.session.settings.controls);
  readonly #shape = computed(() => {
    const { rows, ofEngine = [] } = this.#kind.value;
    return shapeOf(rows, this.#controls.value, this.session.bot ? ofEngine : []);
  });
  /** What is wrong with the attributes or the record. It stops the game, and keeps it. */
  readonly #mistake = computed(() => {
    const { source, t } = this;
    if (!this.#downloads.hasRules) return null;
    try {
      this.#settings.check(t);
      // A bad position is an error even if a game is saved, but a record that fails to come is not.
      if (source.isNew && !(source.isRecord && this.awaited)) source.line(false, t);
      return null;
    } catch (error) {
      return error as Problem;
    }
  });

  constructor(readonly host: HTMLElement) {
    const { session } = this;
    this.#root = host.attachShadow({ mode: "open" });
    this.#settings = new SettingAttributes(host, session);
    this.#downloads = new Downloads(host);
    const source = new GameSource(host);
    this.source = source;
    this.storage = new BoardStorage(session, source, (cursor) => this.#openOwn(cursor));
    reactive(this);

    effect(() => styleShadow(this.#root, this.begun?.css));
    effect(() => this.#followHost());
    watch(
      () => this.#begin.value,
      () => this.#beginMode(),
    );
    watch(
      () => this.isWanted && source.request,
      (request) => request && source.load(request),
    );
    watch(
      () => source.record,
      (record) => record && this.#tellOf(record),
    );
    effect(() => {
      session.running = this.storage.isAttached && !this.problem;
    });
    announceChanges(host, session, () => this.problem?.message);
  }

  get t() {
    return this.#downloads.t;
  }

  /** Shown in the board's place. */
  get problem(): Problem | null {
    const { hasRules, failure } = this.#downloads;
    return this.#mistake.value ?? (hasRules && this.#begin.value ? null : failure);
  }

  /** Downloads what is needed, and sets up the game. What goes wrong is left in `problem`. */
  async start(): Promise<void> {
    if (!this.isWanted) this.#download();
    await undefined;
    while (this.#coming) await this.#coming;
  }

  get #coming() {
    return this.#downloads.loading ?? this.awaited ?? (this.source.isNew && this.source.loading);
  }

  connect() {
    this.#stopWatching = watchSight(this.host, (isUnseen) => (this.session.isUnseen = isUnseen));
    this.storage.attach(true);
    this.#download();
    show(this.#root, <this.View />);
  }

  disconnect() {
    this.#stopWatching?.();
    this.storage.attach(false);
    this.#downloads.leave();
    this.session.held = false;
    show(this.#root, null);
  }

  onAttribute(name: string) {
    const { host, source } = this;
    const kind = this.#kind.value;
    this.#settings.read(name, this.t);
    this.storageKey = host.getAttribute("storage-key") ?? "";
    source.follow(name);
    const isOtherKind = kind !== this.#kind.value;
    source.isNew ||= isOtherKind && source.isRecord && !!this.#kind.value.startsAfresh;
    if (this.isWanted && (name === "mode" || name === "lang")) this.#download();
    else this.#downloads.refresh();
  }

  /** Puts a game on the board, and begins its mode afresh. */
  open(cursor: Cursor | null, options?: Parameters<Session["open"]>[1]) {
    if (cursor) this.source.isNew = false;
    this.#setAside = null;
    this.session.open(cursor, options);
    this.#beginMode();
  }

  /** Keeps the board empty, and `ready` waiting, until `finding` ends. That must not reject. */
  awaitGame<Found>(finding: Promise<Found>, onFound?: (found: Found) => void) {
    const awaited: Promise<void> = finding.then((found) =>
      batch(() => {
        if (awaited !== this.awaited) return;
        onFound?.(found);
        this.awaited = null;
      }),
    );
    this.awaited = awaited;
    const aside = this.#setAside ?? this.session.cursor;
    this.open(null);
    this.#setAside = aside;
  }

  #download() {
    this.isWanted = true;
    this.#downloads.fetch(this.ownMode ? undefined : this.session.settings.mode);
  }

  /** A saved game may win over the host's, so the board stays empty while a key is being read. */
  #followHost() {
    const { source, t } = this;
    const kind = this.#kind.value;
    const mistake = this.#mistake.value;
    if (!this.#downloads.hasRules || (mistake && !source.isRecord)) return;
    const key = kind.isKept(source.isRecord) ? this.storageKey : "";
    if (key !== this.#key && this.isWanted) untracked(() => this.#changeKey(key));
    if (this.awaited || mistake) return;
    const cursor = source.isNew ? source.cursor(!!kind.startsAfresh, t) : this.#setAside;
    if (cursor || source.isNew) untracked(() => this.open(cursor));
  }

  #changeKey(key: string) {
    this.#key = key;
    this.awaited = null;
    this.storage.stop();
    if (!key) return;
    const reading = this.storage.read(key, !!this.#kind.value.hasVersions).catch(() => null);
    this.awaitGame(reading, (found) => {
      if (!found) return this.session.notify({ text: this.t.storageUnavailable });
      if (!found.isEmpty) this.source.prepare(this.t);
      found.begin((restored) => this.#openRestored(restored), this.t);
    });
  }

  #openRestored({ cursor, previous, paused, settings }: Restored) {
    // A bad attribute is still an error, whichever game is on the board.
    const isNew = this.source.isNew && !!this.problem;
    this.session.set(settings);
    if (!cursor && this.source.isRecord) return;
    this.#openOwn(cursor ?? Cursor.on(gameAlong(Line.read(""))), { paused, previous });
    this.source.isNew = isNew;
  }

  /** A reader's version of a record stands for it, so that a new `ply` is a place in that. */
  #openOwn(cursor: Cursor, options?: Parameters<Session["open"]>[1]) {
    const { record } = this.source;
    if (record && this.#kind.value.hasVersions) record.ref = cursor.ref;
    this.open(cursor, options);
  }

  /** A mode whose code is always there draws an empty board until it has a game. */
  #beginMode() {
    const { session, source } = this;
    session.lead(null);
    const canBegin = session.cursor || !this.#kind.value.load;
    this.begun = canBegin ? this.#begin.value?.(session, source.record) : undefined;
    if (this.begun) session.lead(this.begun.mode);
  }

  /** The notice goes with its record. */
  #tellOf({ flaw, warning }: LoadedRecord) {
    const text = (flaw ?? warning)?.(this.t);
    if (!text) return undefined;
    this.session.notify({ text });
    if (flaw) queueMicrotask(() => emit(this.host, "outflank-error", { message: text }));
    return () => this.session.notify(null);
  }

  readonly #actions = {
    onNewGame: () => this.session.cursor && this.session.restart(this.source.start(this.t)),
    onExport: () => this.storage.exportUnsaved(this.t),
  };

  private readonly View = () => {
    const { session, source, t, standing, newGames, studyExtras, problem } = this;
    const { versions } = this.storage;
    const props = { session, t, standing, newGames, studyExtras, versions, ...this.#actions };
    const Shown = (!(source.isRecord && !session.cursor) && this.begun?.view) || Loading;
    return (
      <Box {...props} problem={problem} shape={this.#shape.value}>
        <Shown {...props} />
      </Box>
    );
  };
}
