import { batch } from "@preact/signals";
import { loadRules, rulesAreLoaded } from "../model/rules";
import type { Settings } from "../model/settings";
import { reactive } from "../platform/signals";
import { languageIsLoaded, loadLanguage, stringsFor } from "../strings";
import type { Problem } from "../ui/props";
import { loadedModes, loadMode } from "./modes";
import { loadLibrary } from "./storage";

/** Boards for which a download failed, and how each tries again. A retry on one is a retry on all. */
const awaitingRetry = new Map<Downloads, () => void>();

function retry() {
  for (const again of [...awaitingRetry.values()]) again();
}

/** The code and words that a board has. Each board has its own signals, so that it can be collected. */
export class Downloads {
  t = stringsFor("");
  hasRules = rulesAreLoaded();
  modes = loadedModes();
  failure: Problem | null = null;
  /** While anything is on its way. It never rejects. */
  loading: Promise<void> | undefined;

  constructor(private readonly host: HTMLElement) {
    reactive(this);
  }

  /** Takes up whatever the page has downloaded by now. */
  refresh() {
    this.t = stringsFor(this.host.lang);
    this.hasRules = rulesAreLoaded();
    this.modes = loadedModes();
  }

  fetch(mode?: Settings["mode"]) {
    const { host } = this;
    this.refresh();
    this.leave();
    this.failure = null;
    if (this.hasRules && (!mode || this.modes[mode]) && languageIsLoaded(host.lang)) return;
    // Fetched beside the rules, but waited for only when the key is read.
    if (host.getAttribute("storage-key")) loadLibrary().catch(() => {});
    const downloads = [loadRules(), mode && loadMode(mode), loadLanguage(host.lang)];
    const loading: Promise<void> = Promise.allSettled(downloads).then((results) =>
      batch(() => {
        this.refresh();
        if (loading !== this.loading) return;
        this.loading = undefined;
        const failed = results.find((result) => result.status === "rejected");
        this.failure = failed ? { message: this.t.fault(failed.reason), retry } : null;
        if (failed && host.isConnected) awaitingRetry.set(this, () => this.fetch(mode));
      }),
    );
    this.loading = loading;
  }

  leave() {
    awaitingRetry.delete(this);
  }
}
