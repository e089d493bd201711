// Whether the explorer is open in this tab, and its filter. Both outlast a reload.

import type { Question } from "../../explorer/explorer";
import { attempt } from "../../library/web-storage";

const KEY = "outflank/explorer";
const VERSION = 1;

export type Filter = Omit<Question, "position" | "listed">;

export const NO_FILTER: Filter = { scope: "all", player: "", side: "either", from: 0, to: 0 };

const stored = attempt(() => JSON.parse(`${sessionStorage.getItem(KEY)}`));

export const choices: { isOpen: boolean; filter: Filter } =
  stored?.version === VERSION ? stored : { isOpen: false, filter: NO_FILTER };

export function choose(changes: Partial<typeof choices>) {
  Object.assign(choices, changes);
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ ...choices, version: VERSION })));
}
