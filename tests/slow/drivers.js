// Firefox and WebKit behind one small interface: open an address, run a function, click a point.
import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findFirefox, findProgram } from "../../scripts/browser.js";
import { serve } from "../../scripts/serve.js";

export async function firefox() {
  const extraPrefsFirefox = { "ui.prefersReducedMotion": 1 };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox,
    defaultViewport: { width: 800, height: 900 },
    timeout: 120_000,
  });
  let page = await browser.newPage();
  let frame;
  return {
    async open(url, framed) {
      // Puppeteer sometimes misses the end of a frame, and then waits for it at each later visit.
      if (page.frames().length > 1) {
        await page.close();
        page = await browser.newPage();
      }
      await page.goto(url, { timeout: 120_000 });
      frame = framed ? page.frames()[1] : page;
    },
    run: (action) => frame.evaluate(`(${action})()`),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

export async function freePort() {
  const { url, close } = await serve({ root: "." });
  await close();
  return new URL(url).port;
}

export async function webkit(settings) {
  const advice =
    "Install WebKitGTK's driver and Xvfb (on Debian: apt install webkit2gtk-driver xvfb xauth)";
  const driver = findProgram({ setting: "OUTFLANK_WEBKIT", names: ["WebKitWebDriver"], advice });
  const xvfb = findProgram({ setting: "OUTFLANK_XVFB_RUN", names: ["xvfb-run"], advice });
  const port = await freePort();
  const child = spawn(xvfb, ["--auto-servernum", driver, `--port=${port}`], {
    env: { ...process.env, ...settings },
    stdio: "ignore",
    detached: true,
  });
  const root = `http://127.0.0.1:${port}`;
  async function send(path, body, method = "POST") {
    const response = await fetch(root + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }
  const stop = () => process.kill(-child.pid) && once(child, "exit");
  const { sessionId } = await vi
    .waitFor(() => send("/status", undefined, "GET"), 60_000)
    .then(() => send("/session", { capabilities: {} }))
    .catch(async (error) => {
      await stop();
      throw error;
    });
  const session = `/session/${sessionId}`;
  return {
    async open(url, framed) {
      await send(`${session}/url`, { url });
      if (framed) await send(`${session}/frame`, { id: 0 });
    },
    run: (action) => send(`${session}/execute/sync`, { script: `return (${action})()`, args: [] }),
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}
