// The browser's history. Each entry says which study or game with a friend was on the board, and
// its address has that game's id and moves; or else it says that the game being played was.

import type { Line, Side } from "../model/line";
import type { Path } from "../model/tree";
import { fragmentOf } from "../records/link";
import { plainRecord } from "../records/record";

/** Browsers limit how often a page may rewrite its address. */
const LEAST_INTERVAL_MS = 400;

export interface StudyPlace {
  id: string;
  path: Path;
  /** The visitor's side, if the game was on the board for friends. */
  side?: Side;
}

interface Entry {
  study: StudyPlace | null;
  /** The site added it, so the entry before it is the site's too. */
  isAdded?: boolean;
  /** It is there only for Back to land on while a dialog is open. The next entry is its double. */
  isSpare?: boolean;
}

/** It has no names or notes, as browsers keep addresses, and may send them to other devices. */
export const studyFragment = (id: string, { line, path }: Line) =>
  `${fragmentOf(plainRecord(line), path)}&id=${encodeURIComponent(id)}`;

export const idIn = (address: string) => new URLSearchParams(address.split("#")[1]).get("id");

const entryNow = (): Entry | null => history.state;

const placeInEntry = () => entryNow()?.study ?? null;

export class Address {
  /** The entry that is showing, which the browser has already left by the time it tells us. */
  #current: { entry: Entry; url: string } | null = null;
  #waiting: (() => void) | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly onVisit: (study: StudyPlace | null, hash: string) => Promise<void>,
  ) {}

  /**
   * Resolves once what the address names is on the board. A reload goes by `last`, where this tab
   * stood: the entry may lag behind it, and Chromium drops one that is rewritten during the reload.
   */
  start(last?: StudyPlace): Promise<void> {
    addEventListener("popstate", () => this.#onPop());
    // A dialog takes the focus as it opens.
    addEventListener("focusin", () => document.querySelector("dialog[open]") && this.#addSpare());
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const id = placeInEntry()?.id ?? idIn(location.hash);
    // The id of a game that has just forked goes on from its old one.
    const isLast = arrival?.type === "reload" && id && last?.id.startsWith(id);
    return this.#follow(last && isLast ? { id: last.id, path: last.path } : placeInEntry());
  }

  /** Adds an entry: for a study, or with null for the game being played. */
  push(study: StudyPlace | null) {
    this.#waiting?.();
    this.#stopWaiting();
    this.#write("pushState", { study }, location.pathname + location.search);
  }

  /** Brings this entry up to date with its study, now or very soon. */
  replace(study: StudyPlace, fragment: string) {
    const write = () => this.#write("replaceState", { study }, fragment);
    if (this.#timer) {
      this.#waiting = write;
      return;
    }
    write();
    this.#timer = setTimeout(() => {
      this.#waiting?.();
      this.#stopWaiting();
    }, LEAST_INTERVAL_MS);
  }

  #onPop() {
    const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
    dialog?.close();
    // Back closes a dialog, and leaves the board behind it. An entry with no state is a new link.
    if (dialog && history.state && this.#current) {
      return this.#write("pushState", this.#current.entry, this.#current.url);
    }
    this.#stopWaiting();
    const isSpare = entryNow()?.isSpare;
    void this.#follow(placeInEntry());
    if (isSpare) history.back();
  }

  /** From the site's first entry, Back would leave the site and not only the dialog. */
  #addSpare() {
    const entry = entryNow();
    if (!entry || entry.isAdded) return;
    history.replaceState({ ...entry, isSpare: true }, "");
    this.#write("pushState", entry, location.href);
  }

  #follow(study: StudyPlace | null) {
    this.#write("replaceState", { study }, location.href);
    return this.onVisit(study, location.hash);
  }

  #write(how: "pushState" | "replaceState", entry: Entry, url: string) {
    const isAdded = how === "pushState" || entryNow()?.isAdded;
    history[how]({ study: entry.study, isAdded }, "", url);
    this.#current = { entry, url: location.href };
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#waiting = null;
  }
}
