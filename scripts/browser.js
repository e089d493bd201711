import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/**
 * Finds a program: where the environment variable `setting` says, on PATH, or in a usual place.
 *
 * @param {{ setting: string, names: string[], places?: string[], advice: string }} program
 */
export function findProgram({ setting, names, places = [], advice }) {
  const chosen = process.env[setting];
  if (chosen && !existsSync(chosen)) throw new Error(`${setting} is ${chosen}, which is missing.`);
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = chosen || [...onPath, ...places].find((path) => existsSync(path));
  if (!found) throw new Error(`Cannot find ${names[0]}. ${advice}, or set ${setting} to its path.`);
  return found;
}

/** The path of an installed Chromium, Chrome or Edge. */
export function findChromium() {
  return findProgram({
    setting: "OUTFLANK_CHROMIUM",
    // The shell is a little quicker to open a page.
    names: [
      "chromium-headless-shell",
      "chromium",
      "chromium-browser",
      "google-chrome",
      "google-chrome-stable",
    ],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
      "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
      chromium.executablePath(),
    ],
    advice: "Install Chrome or Chromium (on Debian: apt install chromium-headless-shell)",
  });
}

/** Chromium heeds only the last such list, so this repeats what matters of Playwright's. */
const DISABLED_FEATURES = [
  // Each window would load two pages for its address bar, which cost more than ours.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup",
  // These use the network.
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  // These get in Playwright's way.
  "AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,ThirdPartyStoragePartitioning",
];

/**
 * Starts headless Chromium. Playwright's own flags already turn off its background networking.
 *
 * @param {import("playwright-core").LaunchOptions} [options]
 */
export function launchChromium({ args = [], ...options } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", `--disable-features=${DISABLED_FEATURES}`, ...args],
    ...options,
  });
}

/** The path of an installed Firefox. */
export function findFirefox() {
  return findProgram({
    setting: "OUTFLANK_FIREFOX",
    names: ["firefox-esr", "firefox"],
    places: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    advice: "Install Firefox (on Debian: apt install firefox-esr)",
  });
}
