import { batch, computed, effect, signal, untracked } from "@preact/signals";

/** Ends an effect. */
export type Stop = () => void;

/**
 * Puts a signal behind each of an object's fields, bar those named with `#`. Each method of its
 * class becomes one change, so that no effect sees a half of it.
 */
export function reactive<Target extends object>(target: Target): Target {
  for (const [key, first] of Object.entries(target)) {
    const state = signal(first);
    const set = (value: unknown) => (state.value = value);
    Object.defineProperty(target, key, { get: () => state.value, set });
  }
  const members = target.constructor === Object ? {} : target.constructor.prototype;
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    if (typeof value !== "function" || key === "constructor") continue;
    const method = (...args: unknown[]) => batch(() => value.apply(target, args));
    Object.defineProperty(target, key, { value: method, writable: true, configurable: true });
  }
  return target;
}

/**
 * Calls `react` now, and again when `source` gives another value, whatever `react` itself reads.
 * If that returns a function, it is called before the next time, and at the end.
 */
export function watch<Value>(source: () => Value, react: (value: Value) => unknown): Stop {
  const latest = computed(source);
  return effect(() => {
    const { value } = latest;
    return untracked(() => react(value)) as Stop | undefined;
  });
}

export const together =
  (...stops: Stop[]): Stop =>
  () => {
    for (const stop of stops) stop();
  };
