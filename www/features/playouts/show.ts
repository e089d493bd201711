import { computed, effect } from "@preact/signals";
import { prefersStillness } from "../../board/ripple";
import type { Sample } from "../../engine";
import type { Job } from "../../model/engine-player";
import type { Session } from "../../model/session";
import { reactive, type Stop, together, watch } from "../../platform/signals";
import { Forecast } from "./forecast";
import { Replay } from "./replay";
import { arranged, refreshed } from "./samples";

/** Which of a board's searches is on show, and which of its playouts. */
export class Show {
  wall: Sample[] = [];
  replay: Replay | null = null;
  readonly forecast: Forecast;
  readonly #session: Session;
  readonly #job = computed(() => {
    const { settings, engine } = this.#session;
    const { job, lastMove } = engine;
    if (!settings.showSearch) return null;
    if (this.replay) return this.replay.job;
    if (job?.purpose === "move" && job.search) return job;
    // It outlasts the player's answer, so that the room is not empty until the next search reports.
    return lastMove && this.#movesSince(lastMove) <= 2 ? lastMove : null;
  });
  #onWall: Job | null = null;

  constructor(session: Session) {
    this.#session = session;
    this.forecast = new Forecast(session);
    reactive(this);
  }

  /** The engine's search for its move, under way or just done. */
  get job(): Job | null {
    return this.#job.value;
  }

  /** The same, until the player has moved. */
  get latest(): Job | null {
    const { job } = this;
    return job && this.#movesSince(job) <= 1 && !this.#session.forfeit ? job : null;
  }

  activate(): Stop {
    const session = this.#session;
    const isHinting = computed(() => session.engine.job?.purpose === "hint");
    return together(
      this.forecast.activate(),
      watch(
        () => this.job?.search,
        () => this.#fillWall(),
      ),
      watch(
        () => this.replay,
        (replay) => {
          if (!replay) return undefined;
          // The game must not go on where nobody can see it.
          session.held = true;
          return together(replay.activate(), () => (session.held = false));
        },
      ),
      effect(() => {
        const [_changes] = [session.line, session.settings, session.running, isHinting.value];
        this.replay = null;
      }),
    );
  }

  startReplay(sample: Sample) {
    if (this.job) this.replay = new Replay(this.job, sample);
  }

  endReplay() {
    this.replay = null;
  }

  /** How far the game has gone on from a search. It is infinite if the game went another way. */
  #movesSince({ line: searched, search }: Job): number {
    const { line, enginesTurn } = this.#session;
    const moves = line.ply - searched.ply;
    const follows =
      moves >= 0 &&
      line.at(searched.ply).position === searched.position &&
      (moves > 0 ? line.squares[searched.ply] === search?.move : enginesTurn);
    return follows ? moves : Number.POSITIVE_INFINITY;
  }

  #fillWall() {
    const [before, job] = [this.#onWall, this.job];
    const search = job?.search;
    this.#onWall = job;
    const isSameSearch =
      job?.line === before?.line && job?.settings === before?.settings && !before?.done;
    if (!search || search.style === "master") this.wall = [];
    else if (!isSameSearch || this.wall.length < search.samples.length)
      this.wall = arranged(search);
    else if (!prefersStillness()) this.wall = refreshed(this.wall, search);
  }
}
