// Where a board's game comes from: a record, in `src` or in a script child, or else `position`.

import { batch } from "@preact/signals";
import type { Given } from "../library/corrections";
import { Cursor } from "../model/cursor";
import { gameAlong, refTo } from "../model/game";
import { Line } from "../model/line";
import { reactive } from "../platform/signals";
import { loadLanguage, type Strings } from "../strings";
import { atPly, readPosition } from "./attributes";
import type { LoadedRecord, RecordFailure } from "./record";

/** A record to fetch and read. */
interface Request {
  src: string;
  game: string;
  text: string;
  cache?: RequestCache;
}

export class GameSource {
  /** For a page whose attributes come from its address, which anybody can write. */
  ownOriginOnly = false;
  /** The host has given a game that is not on the board yet. */
  isNew = true;
  request: Request | undefined;
  record: LoadedRecord | undefined;
  /** While a record is on its way. It never rejects. */
  loading: Promise<void> | undefined;
  private failure: RecordFailure | undefined;
  private position = "";
  private ply: string | null = null;
  #asked = { src: "", game: "", text: "" };
  #plyIsNew = false;
  #latest: Given | undefined;

  constructor(private readonly host: HTMLElement) {
    reactive(this);
    // A parser or a framework may fill the element after it is made.
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.follow()).observe(host, changes);
  }

  get isRecord(): boolean {
    return !!this.request;
  }

  /** The game of the last `cursor`. */
  get given(): Given | undefined {
    return this.#latest;
  }

  /** Gives the game again, without what a reader has added. */
  renew() {
    this.record?.renew();
    this.isNew = true;
  }

  /** Resolves once no record is on its way. */
  async settled() {
    while (this.loading) await this.loading;
  }

  /** Takes up a change to an attribute, or else to the script child. */
  follow(name?: string) {
    const read = (name: string) => this.host.getAttribute(name)?.trim() ?? "";
    if (name === "ply") this.#onPly();
    const [position, src, game] = [read("position"), read("src"), read("game")];
    const script = this.host.querySelector(':scope > script[type="text/plain"]');
    const text = (!src && script?.textContent) || "";
    const old = this.#asked;
    const hadGame = this.position || this.isRecord;
    const isSameFile = src === old.src && game === old.game;
    const isSameRecord = isSameFile && text === old.text;
    // A record that is still being parsed only grows.
    const isSameGame = isSameFile && position === this.position && text.startsWith(old.text);
    this.#asked = { src, game, text };
    this.isNew ||= name === "position" || position !== this.position || !isSameRecord;
    this.position = position;
    if (!isSameRecord) this.#ask(src || text.trim() ? this.#asked : undefined);
    // The start is a place in every game.
    if (hadGame && !isSameGame && !this.#plyIsNew && Number(read("ply"))) {
      this.host.removeAttribute("ply");
    }
  }

  /** Fetches and reads a record, until the function that it returns is called. */
  load(request: Request) {
    const cancel = new AbortController();
    const { signal } = cancel;
    const reading = import("./record").then(
      ({ loadRecord }) => loadRecord({ ...request, ownOriginOnly: this.ownOriginOnly, signal }),
      (error): RecordFailure => ({ explain: (t) => t.fault(error), canRetry: true }),
    );
    this.loading = Promise.all([reading, loadLanguage(this.host.lang)]).then(([result]) =>
      batch(() => {
        if (signal.aborted) return;
        this.loading = undefined;
        if ("explain" in result) this.failure = result;
        else this.record = result;
      }),
    );
    return () => cancel.abort();
  }

  /**
   * The line to show first, or null while the record is on its way. Throws an error that says why
   * there is none, perhaps with a `retry`.
   */
  line(afresh: boolean, t: Strings): Line | null {
    const { failure, record } = this;
    if (failure) {
      const retry = () => batch(() => this.#ask({ ...this.#asked, cache: "reload" }));
      throw Object.assign(new Error(failure.explain(t)), failure.canRetry && { retry });
    }
    if (this.isRecord && !record) return null;
    const position = readPosition(this.position, t);
    return atPly(record?.line(position, afresh) ?? position, () => this.ply, t);
  }

  /** The game at that place. What a reader has added is no part of a puzzle's answer. */
  cursor(afresh: boolean, t: Strings): Cursor | null {
    const line = this.line(afresh, t);
    if (!line) return null;
    const game = this.record?.game ?? gameAlong(line);
    const ref = (!afresh && this.record?.ref) || refTo(game);
    this.#latest = { game, ref, path: line.path };
    return new Cursor(ref, line.path);
  }

  /** Sets `given`, if there is a game to give. */
  prepare(t: Strings) {
    try {
      this.cursor(false, t);
    } catch {
      this.#latest = undefined;
    }
  }

  /** Where a new game starts. A saved game may be on the board while the record is not to be had. */
  start(t: Strings): Line {
    try {
      return this.line(false, t) ?? Line.none;
    } catch {
      return Line.none;
    }
  }

  #ask(request: Request | undefined) {
    this.request = request;
    this.loading = this.record = this.failure = undefined;
  }

  /** A `ply` that is set together with a game, before it or after, belongs to that game. */
  #onPly() {
    this.ply = this.host.getAttribute("ply");
    this.isNew = this.#plyIsNew = true;
    queueMicrotask(() => {
      this.follow();
      this.#plyIsNew = false;
    });
  }
}
