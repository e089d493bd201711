// Which puzzle is on the board. The address names it, and the history's entry holds the rest.

import type { Outcome } from "../../../model/mode";
import { reactive } from "../../../platform/signals";
import { askForPersistence } from "../../../platform/web-storage";
import { choose, type Series } from "./choose";
import { dailyId, dayOf } from "./collection";
import { positionOf } from "./id";
import { savedProgress, statusOf, triedCount } from "./progress";
import { withAttempt } from "./rating";

/** One showing of a puzzle. Only its first outcome counts, whatever is retried or reloaded. */
interface Visit {
  id: string;
  series: Series;
  result?: { outcome: Outcome; change: number };
}

const today = () => dayOf(new Date());

export class Trainer {
  readonly progress = savedProgress();
  visit: Visit = { id: "", series: "rated" };

  /** What is stored, as of the last change here or in another tab. */
  standing = this.progress.read();
  /** The site added this entry of the history, so the one before it is the site's too. */
  #isAdded = false;

  constructor(private readonly onShow: (position: string) => void) {
    reactive(this);
    addEventListener("storage", () => (this.standing = this.progress.read()));
  }

  /** Yesterday's puzzle of the day is like any other, and so is the last of the failed ones. */
  get series(): Series {
    const { id, series } = this.visit;
    const isSpent =
      (series === "daily" && id !== dailyId(today())) ||
      (series === "failed" && this.standing.failed.length === 0);
    return isSpent ? "rated" : series;
  }

  /** Shows what the address names, or else a puzzle to begin with. False if it is damaged. */
  followAddress(): boolean {
    const id = location.hash.slice(1).toLowerCase();
    const daily = dailyId(today());
    if (positionOf(id)) {
      const known: Visit | null = history.state?.id === id ? history.state : null;
      this.#show(known ?? { id, series: id === daily ? "daily" : "rated" }, "replaceState");
      return true;
    }
    // A newcomer begins with an easier puzzle than the day's.
    const progress = this.progress.read();
    const isDailyDue = triedCount(progress) > 0 && statusOf(progress, daily) === "new";
    this.#show(this.#visitIn(id === "daily" || isDailyDue ? "daily" : "rated"), "replaceState");
    return id === "" || id === "daily";
  }

  next(series: Series = this.series === "daily" ? "rated" : this.series) {
    this.#show(this.#visitIn(series), "pushState");
  }

  /** To look at the solution of a puzzle that one has solved is no failure. */
  record(outcome: Outcome, sawSolution: boolean) {
    if (this.visit.result) return;
    const before = this.progress.read();
    if (sawSolution && statusOf(before, this.visit.id) === "solved") return;
    const after = withAttempt(before, this.visit.id, outcome === "solved", today());
    this.progress.write(after);
    this.standing = after;
    void askForPersistence();
    this.visit = { ...this.visit, result: { outcome, change: after.rating - before.rating } };
    history.replaceState(this.visit, "");
  }

  /** From the first entry, Back would leave the site and not only a dialog. */
  beforeDialog() {
    if (!this.#isAdded) history.pushState(this.visit, "");
    this.#isAdded = true;
  }

  #visitIn(series: Series): Visit {
    const situation = { last: this.visit.id, day: today(), random: Math.random() };
    return { id: choose(series, this.progress.read(), situation), series };
  }

  #show(visit: Visit, how: "pushState" | "replaceState") {
    this.visit = visit;
    this.standing = this.progress.read();
    this.#isAdded = how === "pushState";
    history[how](visit, "", `#${visit.id}`);
    this.onShow(positionOf(visit.id) ?? "");
  }
}
