// What a board with a record downloads.

import { viewerFor } from "../../features/view/viewer-mode";
import { type Game, type GameRef, gameFrom, lineOf, refTo } from "../../model/game";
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
  /** As its author wrote it. */
  game: Game;
  /** With what a reader has added, which outlasts a change of `ply`. */
  ref: GameRef;
  readonly #found: Found;

  constructor(found: Found) {
    this.#found = found;
    this.game = gameFrom(found.record);
    this.ref = refTo(this.game);
    this.viewer = viewerFor(found.number, found.count);
    const { flaw } = found;
    this.flaw = flaw && ((t) => publishWords(t).partial(flaw(t)));
    // Only the page's author can mend its encoding, and the guess is nearly always right.
    const told = found.warnings?.filter(({ code }) => code !== "guessedEncoding") ?? [];
    const words: Words = (t) =>
      told.map((warning) => recordWords(t).warning({ warning })).join(" ");
    this.warning = told.length > 0 ? words : undefined;
  }

  /** Starts again from the author's game. What is added to that is a game of its own. */
  renew() {
    this.game = gameFrom(this.#found.record);
    this.ref = refTo(this.game);
  }

  /** The line to show first: the main line, unless `position` or a link names another. */
  line(position: Line, afresh: boolean): Line {
    const { record } = this.#found;
    const named = this.#pathOf(position);
    const path = named ?? this.#found.path;
    const line = lineOf(record, lineThrough(record, path));
    // A link stands at its end unless it says otherwise, and there a puzzle would have no answer left.
    const isChosen = path && (named || path.length < line.length);
    return line.at(isChosen ? path.length : afresh ? 0 : line.length);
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
