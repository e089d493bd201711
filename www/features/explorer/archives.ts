import { batch } from "@preact/signals";
import { reactive } from "../../platform/signals";
import { openChannel } from "../../platform/tabs";
import { askForPersistence } from "../../platform/web-storage";
import { MAX_BYTES } from "../../records";
import {
  type Archive,
  holdsGames,
  type Kind,
  MOST_FILES,
  MOST_GAMES,
  NAME_FILES,
  VERSION,
} from "./archive";
import { Indexer } from "./indexer";
import type { Refusal, Remark } from "./indexing";
import { ArchiveStore, DATABASE } from "./store";

/** What became of the files that were given. */
export interface Report {
  added: number;
  /** They were there already. */
  present: number;
  refused: { name: string; refusal: Refusal }[];
  /** On the files that were kept. */
  remarks?: (Remark & { file: string })[];
  isDone: boolean;
}

export interface Progress {
  games: number;
  /** Of the files' bytes, from 0 to 1. It stays 0 through the first file. */
  share: number;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** The archives on this device, kept indexed and the same in every tab. */
export class Archives {
  readonly store = new ArchiveStore();
  /** The oldest first. Absent until they have been read. */
  all: Archive[] | undefined;
  /** Those that can be searched. It changes once for all the files that are indexed together. */
  ready: Archive[] = [];
  /** Whether `ready` is known yet. */
  isListed = false;
  /** While files are being indexed. */
  progress: Progress | undefined;
  /** Why indexing stopped before it was done. */
  failure: unknown;
  readonly #tabs = openChannel(DATABASE, () => this.refresh());
  readonly #indexer = new Indexer();
  /** Files that are not stored yet. After a failure they wait for the next try. */
  readonly #waiting: { file: Blob; report: Report }[] = [];
  #queue = Promise.resolve();

  constructor() {
    reactive(this);
  }

  get games(): number {
    return sum(this.all?.map(({ indexed }) => indexed?.games ?? 0) ?? []);
  }

  get unsaved(): Archive[] {
    return this.all?.filter(({ id }) => this.store.isUnsaved(id)) ?? [];
  }

  /** The name files that WTHOR's games here need, and lack. */
  get missingNames(): string[] {
    return this.has("wthor") ? NAME_FILES.filter((kind) => !this.has(kind)) : [];
  }

  has(kind: Kind): boolean {
    return !!this.all?.some((archive) => archive.kind === kind);
  }

  /**
   * Keeps and indexes files, and fills in the report as it goes. All are stored first, so that a
   * later visit can finish the work.
   */
  add(files: Blob[]): Report {
    const report = reactive<Report>({ added: 0, present: 0, refused: [], isDone: false });
    void askForPersistence();
    void this.#work({ report, files });
    return report;
  }

  /** Reads the list again, and indexes whatever has no index or an outdated one. */
  refresh(): Promise<void> {
    return this.#work();
  }

  /** Does not wait for indexing. Rejects if storage cannot be written. */
  async remove(ids: string[]) {
    await this.store.remove(ids);
    await this.#list();
    this.#publish();
    this.#tabs.post();
    void this.refresh();
  }

  /** WTHOR's name files. */
  async nameFiles(): Promise<Blob[]> {
    const names = (await this.store.list()).filter((archive) => !holdsGames(archive));
    const files = await Promise.all(names.map(({ id }) => this.store.file(id)));
    return files.filter((file) => !!file);
  }

  #work(given?: { report: Report; files: Blob[] }): Promise<void> {
    const report = given?.report;
    const work = async () => {
      if (given) this.#waiting.push(...given.files.map((file) => ({ file, report: given.report })));
      const hasNews = this.#waiting.length > 0;
      this.failure = undefined;
      if (hasNews) this.progress = { games: 0, share: 0 };
      try {
        const unsaved = this.unsaved.length;
        await this.store.retry();
        await this.#list();
        this.#publish();
        if (this.unsaved.length < unsaved) this.#tabs.post();
        for (const { file, report } of [...this.#waiting]) {
          await this.#keep(file, report);
          this.#waiting.shift();
        }
        if (this.#outdated.length > 0) await this.#indexAll(report);
      } catch (error) {
        this.failure = error;
      }
      this.#indexer.stop();
      this.progress = undefined;
      if (report) report.isDone = true;
      this.#publish();
      // Only news is passed on, or two tabs would tell each other for ever.
      if (hasNews) this.#tabs.post();
    };
    this.#queue = this.#queue.then(work);
    return this.#queue;
  }

  async #keep(file: Blob, report: Report) {
    const name = file instanceof File ? file.name : "";
    const refuse = (refusal: Refusal) => {
      report.refused = [...report.refused, { name, refusal }];
    };
    if (file.size > MAX_BYTES) return refuse({ code: "tooLarge", megabytes: MAX_BYTES / 2 ** 20 });
    // A copy, as a file on the disk may change or go.
    const copy = await file.arrayBuffer().then(
      (bytes) => new Blob([bytes]),
      () => undefined,
    );
    if (!copy) return refuse({ code: "unopened" });
    const found = await this.#indexer.identify(copy);
    const archive = { ...found, name, added: Date.now(), bytes: copy.size };
    const all = this.all ?? [];
    // WTHOR's lists of names only ever grow, so the longer is the later.
    const older = holdsGames(archive) ? undefined : all.find(({ kind }) => kind === archive.kind);
    if (all.some(({ id }) => id === archive.id) || (older && older.bytes > archive.bytes)) {
      report.present++;
      return;
    }
    if (all.length >= MOST_FILES) return refuse({ code: "noRoom" });
    await this.store.add(archive, copy);
    const isReplaced =
      older && (!this.store.isUnsaved(archive.id) || this.store.isUnsaved(older.id));
    if (isReplaced) await this.store.remove([older.id]);
    this.all = [...(this.all ?? []).filter((other) => !isReplaced || other !== older), archive];
    report.added++;
  }

  async #indexAll(report?: Report) {
    const outdated = this.#outdated;
    const bytes = sum(outdated.map((archive) => archive.bytes));
    const names = await this.nameFiles();
    const done = { games: 0, share: 0 };
    const onProgress = (games: number) => {
      this.progress = { ...done, games: done.games + games };
    };
    for (const archive of outdated) {
      this.progress = { ...done };
      const stamp = { version: VERSION, names: this.#namesFor(archive) };
      const file = await this.store.file(archive.id);
      if (!file) continue;
      const room = MOST_GAMES - this.games + (archive.indexed?.games ?? 0);
      const indexing = await this.#indexer.index(file, names, room, onProgress);
      if ("refusal" in indexing) await this.#drop(archive, indexing.refusal, report);
      else {
        const { table, problems } = indexing;
        const remarks = indexing.remarks.map((remark) => ({ ...remark, file: archive.name }));
        if (report && remarks.length > 0) report.remarks = [...(report.remarks ?? []), ...remarks];
        const indexed = { ...archive, indexed: { ...stamp, games: table.years.length, problems } };
        await this.store.setTable(indexed, table);
        this.all = this.all?.map((other) => (other.id === archive.id ? indexed : other));
        done.games += table.years.length;
      }
      done.share += archive.bytes / bytes;
    }
  }

  /** Takes back a new file that turns out to have no games, or too many. */
  async #drop(archive: Archive, refusal: Refusal, report?: Report) {
    if (archive.indexed) return;
    await this.store.remove([archive.id]);
    this.all = this.all?.filter(({ id }) => id !== archive.id);
    if (!report) return;
    report.added = Math.max(0, report.added - 1);
    report.refused = [...report.refused, { name: archive.name, refusal }];
  }

  /** An index that a later version made is left as it is. */
  get #outdated(): Archive[] {
    return (this.all ?? []).filter(holdsGames).filter((archive) => {
      const { version = 0, names } = archive.indexed ?? {};
      return version < VERSION || (version === VERSION && names !== this.#namesFor(archive));
    });
  }

  #namesFor({ kind }: Archive): string {
    const names = kind === "wthor" ? this.all?.filter((archive) => !holdsGames(archive)) : [];
    return `${names?.map(({ id }) => id).sort()}`;
  }

  async #list() {
    this.all = await this.store.list();
  }

  #publish() {
    const ready = this.all?.filter(({ indexed }) => indexed?.version === VERSION) ?? [];
    batch(() => {
      if (JSON.stringify(ready) !== JSON.stringify(this.ready)) this.ready = ready;
      this.isListed = !!this.all;
    });
  }
}

let shared: Archives | undefined;

/** The page's one. */
export const theArchives = () => (shared ??= new Archives());
