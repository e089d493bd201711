// Where a board's game comes from: a record, in `src` or in a script child, or else `position`.

import { Cursor } from "../model/cursor";
import { gameAlong } from "../model/game";
import type { Line } from "../model/line";
import type { Settings } from "../model/settings";
import { loadLanguage, type Strings } from "../strings";
import { type Attributes, atPly, readPosition } from "./attributes";
import type { LoadedRecord, RecordFailure } from "./record";

const NOTHING = { position: "", src: "", game: "", text: "" };

export class GameSource {
  /** For a page whose attributes come from its address, which anybody can write. */
  ownOriginOnly = false;
  record: LoadedRecord | undefined;
  /** While a record is on its way. It never rejects. */
  loading: Promise<void> | undefined;
  #failure: RecordFailure | undefined;
  #request: AbortController | undefined;
  #given = NOTHING;
  #plyIsNew = false;

  /** `onChange` hears that `follow` or `load` may have something new to say. */
  constructor(
    private readonly host: HTMLElement,
    private readonly attributes: Attributes,
    private readonly onChange: (loaded?: LoadedRecord) => void,
  ) {
    // A parser or a framework may fill the element after it is made.
    const changes = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.#text !== this.#given.text && onChange()).observe(
      host,
      changes,
    );
  }

  get isRecord(): boolean {
    return !!(this.#given.src || this.#given.text.trim());
  }

  /** The record in the script child, unless `src` takes its place. */
  get #text(): string {
    const script = this.host.querySelector(':scope > script[type="text/plain"]');
    return (!this.attributes("src")?.trim() && script?.textContent) || "";
  }

  /** A `ply` that is set together with a game, before it or after, belongs to that game. */
  onPly() {
    this.#plyIsNew = true;
    queueMicrotask(() => {
      this.onChange();
      this.#plyIsNew = false;
    });
  }

  /** Returns whether the host has given another game since the last call. */
  follow(): boolean {
    const read = (name: string) => this.attributes(name)?.trim() ?? "";
    const [position, src, game] = [read("position"), read("src"), read("game")];
    const text = this.#text;
    const old = this.#given;
    const hadGame = old.position || this.isRecord;
    const isSameFile = src === old.src && game === old.game;
    this.#given = { position, src, game, text };
    if (!isSameFile || text !== old.text) this.#forget();
    else if (position === old.position) return false;
    // A record that is still being parsed only grows. The start is a place in every game.
    const hasGrown = isSameFile && position === old.position && text.startsWith(old.text);
    if (hadGame && !hasGrown && !this.#plyIsNew && Number(read("ply"))) {
      this.host.removeAttribute("ply");
    }
    return true;
  }

  /** Fetches and reads the record, if there is one and that has not begun. */
  load(cache?: RequestCache) {
    if (this.#request || !this.isRecord) return;
    this.#request = new AbortController();
    const { signal } = this.#request;
    const request = { ...this.#given, ownOriginOnly: this.ownOriginOnly, cache, signal };
    const reading = import("./record").then(
      ({ loadRecord }) => loadRecord(request),
      (error): RecordFailure => ({ explain: (t) => t.fault(error), canRetry: true }),
    );
    this.loading = Promise.all([reading, loadLanguage(this.host.lang)]).then(([result]) => {
      if (signal.aborted) return;
      this.loading = undefined;
      if ("explain" in result) this.#failure = result;
      else this.record = result;
      this.onChange(this.record);
    });
  }

  /** The line to show first. Throws an error that says why there is none, perhaps with a `retry`. */
  line({ mode }: Settings, t: Strings): Line {
    const failure = this.#failure;
    if (failure) {
      const retry = () => {
        this.#forget();
        this.load("reload");
        this.onChange();
      };
      throw Object.assign(new Error(failure.explain(t)), failure.canRetry && { retry });
    }
    const position = readPosition(this.#given.position, t);
    return atPly(this.record?.line(position, mode) ?? position, this.attributes, t);
  }

  /** The game at that place, or null while the record is on its way. */
  cursor(settings: Settings, t: Strings): Cursor | null {
    if (this.isRecord && !this.record && !this.#failure) return null;
    const line = this.line(settings, t);
    return new Cursor(
      this.record?.refFor(settings.mode) ?? { current: gameAlong(line) },
      line.path,
    );
  }

  #forget() {
    this.#request?.abort();
    this.#request = this.loading = this.record = this.#failure = undefined;
  }
}
