// Functions that run in a page, to see what its workers do.

/**
 * Lists every worker in `workers`, and makes those that `window.sabotage` names run its code first.
 * Each has the `answers` that it has given as a playout worker, and whether the page has `stopped` it.
 */
export function watchWorkers() {
  window.workers = [];
  const { createObjectURL } = URL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  const countAnswers = `{
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      if (message instanceof BigUint64Array) self.postMessage("answer");
    };
  }`;
  window.Worker = class extends Worker {
    answers = 0;
    stopped = false;

    constructor(url, options) {
      const code = [
        options.name === "outflank-pool" ? countAnswers : "",
        window.sabotage?.(options.name, workers.length) ?? "",
        blobs.get(url),
      ];
      super(createObjectURL(new Blob(code, { type: "text/javascript" })), options);
      workers.push(this);
      this.addEventListener("message", (event) => {
        const { invitation } = event.data;
        if (invitation) this.memory = new Uint8Array(invitation.memory.buffer);
        if (event.data !== "answer") return;
        this.answers++;
        event.stopImmediatePropagation();
      });
    }

    terminate() {
      this.stopped = true;
      super.terminate();
    }
  };
}

/** Whether the page has fetched the engine that is built for shared memory. */
export const sharesMemory = () =>
  performance.getEntriesByType("resource").some(({ name }) => /\/threads-.*\.wasm$/.test(name));

/** Starts a search that lasts, on a board where Black is to move. */
export function searchLong() {
  const game = document.querySelector("outflank-game");
  game.setAttribute("playouts", "10000000");
  game.play(game.state.legal[0]);
}

export const someWorkerHasAnswered = () => workers.some(({ answers }) => answers > 0);
