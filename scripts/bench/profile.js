// Splits a search's time between the kernel and everything else, with Chromium's sampling profiler.

/** @typedef {import("puppeteer-core").Protocol.Profiler.ProfileNode} Frame */

/**
 * The frames of wasm functions that were sampled during `action`.
 * @param {import("./page.js").Bench} bench
 * @param {() => Promise<unknown>} action
 */
async function sample({ page }, action) {
  const session = await page.createCDPSession();
  await session.send("Profiler.enable");
  await session.send("Profiler.start");
  await action();
  const { profile } = await session.send("Profiler.stop");
  await session.detach();
  return profile.nodes.filter(({ callFrame }) => callFrame.url.endsWith(".wasm"));
}

/** @param {Frame[]} frames */
const hits = (frames) => frames.reduce((sum, frame) => sum + (frame.hitCount ?? 0), 0);

/**
 * Returns a function that gives the share of a search that is spent outside the kernel. The shipped
 * wasm has no names, so the kernel's functions are known as those that bare playouts run.
 * @param {import("./page.js").Bench} bench
 * @param {string} style
 */
export async function treeShareMeter(bench, style) {
  await bench.barePlayouts(3e5, style);
  const frames = await sample(bench, () => bench.barePlayouts(2e6, style));
  const kernel = frames.filter((it) => it.hitCount);
  const names = new Set(kernel.map(({ callFrame }) => callFrame.functionName));
  return async (/** @type {() => Promise<unknown>} */ search) => {
    const frames = await sample(bench, search);
    return (
      hits(frames.filter(({ callFrame }) => !names.has(callFrame.functionName))) / hits(frames)
    );
  };
}
