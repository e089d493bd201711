import { compile, Download } from "../platform/download";
import init from "../wasm/rules/outflank.js";
import rulesUrl from "../wasm/rules/outflank_bg.wasm?url";

let loaded = false;

const rules = new Download(rulesUrl, "game", async (file) => {
  await init({ module_or_path: await compile(file) });
  loaded = true;
});

export const rulesAreLoaded = () => loaded;

/** Fetches the rules, once for the whole page. After a failure, calling it again retries. */
export const loadRules = () => rules.get();
