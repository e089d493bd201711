// Whether the explorer is open in this tab, and its filter. Both outlast a reload.

import { signal } from "@preact/signals";
import { tabStore } from "../../../platform/web-storage";
import type { Question } from "../explorer";

const VERSION = 1;

export type Filter = Omit<Question, "position" | "listed">;

export const NO_FILTER: Filter = { scope: "all", player: "", side: "either", from: 0, to: 0 };

interface Choices {
  isOpen: boolean;
  filter: Filter;
}

const store = tabStore<Choices>("outflank/explorer", VERSION);

export const choices = signal(store.read() ?? { isOpen: false, filter: NO_FILTER });

export function choose(changes: Partial<Choices>) {
  choices.value = { ...choices.value, ...changes };
  store.save(choices.value);
}
