import { afterEach, beforeEach, expect, test, vi } from "vitest";
import config from "../../vite.config.js";
import { compile, Download, fetchFile } from "../../www/platform/download";
import { BROWSERS, failure } from "../../www/platform/failure";
import { fault as english } from "../../www/strings/en/faults";
import { fault as japanese } from "../../www/strings/ja/faults";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  expect(vi.getTimerCount()).toBe(0);
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Gives each request the next answer, and returns the options of the requests so far. */
function serve(...answers) {
  const requests = [];
  vi.stubGlobal("fetch", async (_, init) => answers[requests.push(init) - 1](init.signal));
  return requests;
}

const saying = (text, init) => () => new Response(text, init);
const silence = (signal) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(new Error("aborted"))));

/** A body of one byte every 14 s, which ends or falls silent after `count` of them. */
const trickle = (count, ends) => (signal) => {
  const start = (body) => {
    signal.addEventListener("abort", () => body.error(new Error("aborted")));
    for (let sent = 1; sent <= count; sent++) {
      setTimeout(() => body.enqueue(new Uint8Array([120])), sent * 14_000);
    }
    if (ends) setTimeout(() => body.close(), count * 14_000);
  };
  return new Response(new ReadableStream({ start }));
};

/** What a promise settles with, and how long that takes by the fake clock. */
async function timed(promise) {
  const start = Date.now();
  const settled = promise.catch(String).then((outcome) => [outcome, Date.now() - start]);
  await vi.runAllTimersAsync();
  return settled;
}

async function readText(file) {
  const text = await file.text();
  if (text.startsWith("<")) throw new Error("expected magic word");
  return text;
}

const engineFile = () => new Download("file", "engine", readText);
const failed = (why) => `Error: The engine could not be downloaded (${why}).`;
const STALLED = failed("the connection stalled");

test("a download is given up after 15 s without a byte, however long it has taken", async () => {
  serve(silence, trickle(2, false), trickle(5, true));
  expect(await timed(engineFile().get())).toEqual([STALLED, 15_000]);
  expect(await timed(engineFile().get())).toEqual([STALLED, 43_000]);
  expect((await timed(engineFile().get()))[0]).toBe("xxxxx");
});

test("calls share a request and its file, and a retry goes past the cache", async () => {
  const refuse = () => Promise.reject(new TypeError("Failed to fetch"));
  const requests = serve(saying("", { status: 404 }), refuse, saying("whole"));
  const file = engineFile();
  const both = await Promise.all([file.get().catch(String), file.get().catch(String)]);
  expect(both).toEqual([failed("HTTP status 404"), failed("HTTP status 404")]);
  expect(await file.get().catch(String)).toBe(failed("the server could not be reached"));
  expect([await file.get(), await file.get()]).toEqual(["whole", "whole"]);
  expect(requests.map(({ cache }) => cache)).toEqual(["default", "reload", "reload"]);
});

test("a loop of calls waits out a stall once, and a later try has the full time", async () => {
  const requests = serve(silence, silence, silence, silence);
  const file = engineFile();
  for (const ms of [15_000, 2000, 2000]) expect(await timed(file.get())).toEqual([STALLED, ms]);
  vi.advanceTimersByTime(500);
  expect(await timed(file.get())).toEqual([STALLED, 15_000]);
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true, true, true, true]);
});

test("a damaged file is fetched once more, and the reader's words stay in the cause", async () => {
  const requests = serve(saying("<"), saying("whole"), saying("<"), saying("<"));
  expect(await engineFile().get()).toBe("whole");
  const error = await engineFile()
    .get()
    .catch((error) => error);
  expect(`${error}`).toBe(failed("the file is damaged"));
  expect(error.cause.message).toBe("expected magic word");
  expect(requests.map(({ cache }) => cache)).toEqual(["default", "reload", "default", "reload"]);
});

test("a module that the page forbids is not taken for a damaged one", async () => {
  const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  const cut = saying(EMPTY_MODULE.slice(0, 6));
  serve(cut, cut, saying(EMPTY_MODULE));
  const file = new Download("file", "engine", compile);
  expect(await file.get().catch(String)).toBe(failed("the file is damaged"));
  vi.spyOn(WebAssembly, "compile").mockRejectedValue(new WebAssembly.CompileError("unsafe-eval"));
  await expect(file.get()).rejects.toThrow("does not allow WebAssembly");
});

test("a file keeps its type, and can be limited and cancelled", async () => {
  const headers = { "Content-Type": "text/plain; charset=shift_jis" };
  const promising = saying("", { headers: { "Content-Length": "5" } });
  const requests = serve(saying("four", { headers }), saying("five!"), promising, silence);
  const file = await fetchFile("file", { limit: 4, mode: "same-origin" });
  expect([await file.text(), file.type]).toEqual(["four", headers["Content-Type"]]);
  expect(requests[0].mode).toBe("same-origin");
  const oversized = { code: "oversized", limit: 4 };
  await expect(fetchFile("file", { limit: 4 })).rejects.toMatchObject(oversized);
  await expect(fetchFile("file", { limit: 4 })).rejects.toMatchObject(oversized);

  const cancel = new AbortController();
  const cancelled = fetchFile("file", { signal: cancel.signal });
  cancel.abort("enough");
  await expect(cancelled).rejects.toBe("enough");
});

test("every failure has words in both languages", () => {
  const reasons = [
    ...["unreachable", "stalled", "damaged"].map((code) => ({ code })),
    { code: "httpStatus", status: 503 },
    { code: "oversized", limit: 4 },
  ];
  const failures = [
    ...["oldBrowser", "wasmBlocked", "workersFailed", "sandboxed"].map((code) => ({ code })),
    ...["game", "engine", "analysis", "feature"].flatMap((part) =>
      reasons.map((reason) => ({ code: "notDownloaded", part, reason })),
    ),
  ].map((kind) => failure(kind, "raw text"));
  for (const words of [failures.map(english), failures.map(japanese)]) {
    expect(new Set(words).size).toBe(failures.length);
  }
  for (const error of failures) {
    expect(english(error)).toMatch(/^Th(?!.*(raw|undefined)).*\.$/);
    const names = /WebAssembly|SIMD|HTTP|Chrome|Firefox|Safari|allow-same-origin/g;
    expect(japanese(error).replace(names, "")).toMatch(/^[^a-z]+。$/i);
  }
});

test("the browsers that a player is told of are those that the build is for", () => {
  const targets = BROWSERS.map((name) => name.replace(" ", "").toLowerCase());
  expect(config.build.target).toEqual(["es2022", ...targets]);
});
