// What a board with a record downloads.

import { viewerFor } from "../../features/view/viewer-mode";
import { type GameRef, gameFrom, lineOf, refTo } from "../../model/game";
import type { Line } from "../../model/line";
import { loadRules } from "../../model/rules";
import { lineThrough, nodesOn, type Path } from "../../model/tree";
import type { Fault } from "../../records/fault";
import { readFragment } from "../../records/link";
import type { Strings } from "../../strings";
import { publishWords } from "../../strings/publish-words";
import { recordWords } from "../../strings/record-words";
import type { Begun } from "../../ui/mode";
import { isRecordFailure, type RecordFailure, type Words } from "./failure";
import { type FileRequest, fetchRecord } from "./fetch";
import { type Found, readGame, withoutIndent } from "./read";

export type { RecordFailure };

interface RecordRequest extends FileRequest {
  /** The record itself, if there is no `src`. */
  text: string;
  /** The attribute that chooses one of a file's games. */
  game: string;
}

const LINK = /^(https?:[^\s#]*)?#\S+$/;

export class LoadedRecord {
  /** Says why the game is only a part of what the author wrote. */
  readonly flaw: Words | undefined;
  /** Says what had to be changed or guessed to read it. */
  readonly warning: Words | undefined;
  readonly viewer: Begun;
  readonly #found: Found;
  readonly #ref: GameRef;

  constructor(found: Found) {
    this.#found = found;
    this.#ref = refTo(gameFrom(found.record));
    this.viewer = viewerFor(found.number, found.count);
    const { flaw } = found;
    this.flaw = flaw && ((t) => publishWords(t).partial(flaw(t)));
    // Only the page's author can mend its encoding, and the guess is nearly always right.
    const told = found.warnings?.filter(({ code }) => code !== "guessedEncoding") ?? [];
    const words: Words = (t) =>
      told.map((warning) => recordWords(t).warning({ warning })).join(" ");
    this.warning = told.length > 0 ? words : undefined;
  }

  /** What a reader adds to the game outlasts a change of `ply`, but is no part of a puzzle's answer. */
  refFor(afresh: boolean): GameRef {
    return afresh ? refTo(gameFrom(this.#found.record)) : this.#ref;
  }

  /** The line to show first: the main line, unless `position` or a link names another. */
  line(position: Line, afresh: boolean): Line {
    const { record } = this.#found;
    const path = this.#pathOf(position) ?? this.#found.path;
    const line = lineOf(record, lineThrough(record, path));
    const isWithin = path && path.length < line.length;
    // At the end of its line a puzzle would have no answer left.
    return line.at(isWithin ? path.length : afresh ? 0 : line.length);
  }

  #pathOf({ start, squares }: Line): Path | undefined {
    const { record } = this.#found;
    const isInRecord = start === record.start && nodesOn(record, squares).length === squares.length;
    return isInRecord && squares.length > 0 ? squares : undefined;
  }
}

/** Never rejects. */
export async function loadRecord(request: RecordRequest): Promise<LoadedRecord | RecordFailure> {
  try {
    return new LoadedRecord(await find(request));
  } catch (error) {
    if (isRecordFailure(error)) return error;
    const { code } = error as Fault;
    const explain: Words = (t) => {
      const words = publishWords(t);
      const sentence = words.unreadable(recordWords(t).fault(error));
      // Under COEP, WebKit starts no worker for a page of no origin.
      return code === "readingFailed" && origin === "null"
        ? `${sentence} ${words.sandboxed}`
        : sentence;
    };
    return { explain, canRetry: code !== "tooLarge" };
  }
}

async function find(request: RecordRequest): Promise<Found> {
  const { src, text, game, signal } = request;
  // The parser may have more to add to the text, which would then be read afresh.
  if (!src && document.readyState === "loading") {
    await new Promise((resolve) =>
      document.addEventListener("readystatechange", resolve, { once: true }),
    );
  }
  if (!src && LINK.test(text.trim())) {
    await loadRules();
    const { record, path, fault } = readFragment(text.trim()) ?? {};
    const flaw = fault && ((t: Strings) => recordWords(t).fault(fault));
    if (record) return { record, path, flaw, number: 1, count: 1 };
  }
  // A blank line at its end tells the reader that a text is not cut off.
  return readGame(src ? await fetchRecord(request) : `${withoutIndent(text)}\n\n`, game, signal);
}
