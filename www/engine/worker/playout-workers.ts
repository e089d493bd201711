/**
 * The playout workers of a page that shares no memory, as the main worker sees them. The page starts
 * and stops them when asked, and each is reached through a port of its own.
 */
import { post } from "./messages";

/** A worker that is sent nothing for so long is stopped. One that has stalled is sent nothing too. */
const IDLE_MS = 10_000;

/** The scheduler's `Channel`, in src/mcts/pool/messages.rs. */
interface Channel {
  hasRoom(): boolean;
  send(request: BigUint64Array): void;
  receive(): BigUint64Array | undefined;
}

let nextId = 0;

class PlayoutWorker {
  readonly #id = nextId++;
  readonly #port: MessagePort;
  readonly #onStop: () => void;
  /** Where the answer to each of its requests goes, in their order. */
  readonly #inboxes: BigUint64Array[][] = [];
  #ready = false;
  #idle: ReturnType<typeof setTimeout> | undefined;

  constructor(onStop: () => void) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    this.#onStop = onStop;
    port1.onmessage = ({ data }: MessageEvent<BigUint64Array | "ready">) => {
      if (data === "ready") this.#ready = true;
      else this.#inboxes.shift()?.push(data);
    };
    post({ type: "start-worker", id: this.#id, port: port2 }, [port2]);
    this.#restartIdleTimer();
  }

  /** Its unanswered requests. Until it has started it has room for none. */
  get load(): number {
    return this.#ready ? this.#inboxes.length : Number.POSITIVE_INFINITY;
  }

  send(request: BigUint64Array, inbox: BigUint64Array[]): void {
    this.#port.postMessage(request);
    this.#inboxes.push(inbox);
    this.#restartIdleTimer();
  }

  #restartIdleTimer(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      this.#port.close();
      post({ type: "stop-worker", id: this.#id });
      this.#onStop();
    }, IDLE_MS);
  }
}

export class PlayoutWorkers {
  readonly #workers: (PlayoutWorker | undefined)[] = [];

  /** A channel for one search, to `count` workers that may each have so many `requests` at once. */
  connect(count: number, requests: number): Channel {
    const inbox: BigUint64Array[] = [];
    return {
      hasRoom: () => this.#leastBusy(count).load < requests,
      send: (request) => this.#leastBusy(count).send(request, inbox),
      receive: () => inbox.shift(),
    };
  }

  #leastBusy(count: number): PlayoutWorker {
    let least = this.#worker(0);
    for (let place = 1; place < count; place++) {
      const worker = this.#worker(place);
      if (worker.load < least.load) least = worker;
    }
    return least;
  }

  /** Starts it, if it is not running. */
  #worker(place: number): PlayoutWorker {
    this.#workers[place] ??= new PlayoutWorker(() => {
      this.#workers[place] = undefined;
    });
    return this.#workers[place];
  }
}
