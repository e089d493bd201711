// A game against the engine that the test wins.
import { WIPEOUT } from "./games.js";

/** Has the engine answer with White's moves of the wipeout, so that Black can win it, unless `isEngineSilent` is set. */
export const scriptEngine = `{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.task?.kind !== "search") return postMessage.call(this, message, ...rest);
    if (window.isEngineSilent) return;
    const move = "${WIPEOUT}".substr(document.querySelector("outflank-game").state.transcript.length, 2);
    const value = { move, style: "guided", playouts: 1, ms: 1, moves: [], line: [], samples: [] };
    this.dispatchEvent(new MessageEvent("message", { data: { type: "result", id: message.id, value } }));
  };
}`;

export const win = (site) =>
  site.playOut("black", async () =>
    site.playAll(WIPEOUT.substr((await site.transcript()).length, 2)),
  );
