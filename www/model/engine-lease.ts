import { createEngine, type Engine } from "../engine";

/** Long enough that a board which is moved or replaced does not restart the engine. */
const LINGER_MS = 1000;

const leases = new Set<EngineLease>();
let starting: Promise<Engine> | undefined;
let shutdown: ReturnType<typeof setTimeout> | undefined;
let leasesMade = 0;

/** One board's claim on the page's engine, which lives for as long as any board has one. */
export class EngineLease {
  readonly #id = ++leasesMade;
  readonly #players = new Set<string>();

  constructor(readonly onRestart?: (threads: number) => void) {}

  /** Starts the engine if need be. After a failure, calling it again retries. */
  engine(): Promise<Engine> {
    leases.add(this);
    clearTimeout(shutdown);
    starting ??= start();
    return starting;
  }

  /** The key under which the engine keeps the tree of one of this board's players. */
  player(name: string): string {
    const key = `${this.#id} ${name}`;
    this.#players.add(key);
    return key;
  }

  leave() {
    if (!leases.delete(this)) return;
    for (const key of this.#players) withEngine((engine) => engine.forget(key));
    this.#players.clear();
    if (leases.size === 0) shutdown = setTimeout(stop, LINGER_MS);
  }
}

function start(): Promise<Engine> {
  const attempt = createEngine({
    onRestart({ threads }) {
      for (const lease of leases) lease.onRestart?.(threads);
    },
  });
  attempt.catch(() => {
    if (starting === attempt) starting = undefined;
  });
  return attempt;
}

function stop() {
  withEngine((engine) => engine.destroy());
  starting = undefined;
}

/** A failure to start is reported to whoever asked for the engine, so here it is dropped. */
function withEngine(use: (engine: Engine) => void) {
  starting?.then(use, () => {});
}
