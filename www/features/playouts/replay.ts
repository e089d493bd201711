import { prefersStillness } from "../../board/ripple";
import type { Sample } from "../../engine";
import type { Job } from "../../model/engine-player";
import type { Line } from "../../model/line";
import { reactive, type Stop, watch } from "../../platform/signals";
import { gameOf } from "./samples";

const MOVE_MS = 180;

/** One of a search's playouts, going through its moves. With reduced motion it stands at its end. */
export class Replay {
  line: Line;
  private isPlaying = !prefersStillness();

  constructor(
    readonly job: Job,
    readonly sample: Sample,
  ) {
    const game = gameOf(job.line, sample);
    this.line = this.isPlaying ? game.at(0) : game;
    reactive(this);
  }

  activate(): Stop {
    return watch(
      () => this.isPlaying && !this.line.over,
      (isPlaying) => {
        if (!isPlaying) return undefined;
        const timer = setInterval(() => (this.line = this.line.at(this.line.ply + 1)), MOVE_MS);
        return () => clearInterval(timer);
      },
    );
  }

  /** Goes to a move, and stays there. */
  goTo(ply: number) {
    this.isPlaying = false;
    this.line = this.line.at(ply);
  }
}
