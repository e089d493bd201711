import init from "../wasm/rules/outflank.js";
import rulesUrl from "../wasm/rules/outflank_bg.wasm?url";

let loading: Promise<void> | undefined;
let loaded = false;

export const rulesAreLoaded = () => loaded;

/** Fetches the rules, once for the whole page. After a failure, calling it again retries. */
export function loadRules(): Promise<void> {
  loading ??= init({ module_or_path: rulesUrl }).then(
    () => {
      loaded = true;
    },
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}
