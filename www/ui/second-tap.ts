const DOUBLE_TAP_MS = 400;
const NEAR_PX = 24;

/**
 * For a button that changes, or gives way to other controls: the later taps of a double or triple
 * one press nothing.
 */
export function ignoreSecondTap(first: MouseEvent) {
  const watch = new AbortController();
  function onTap(next: Event) {
    const { clientX, clientY, timeStamp, detail } = next as MouseEvent;
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR_PX;
    // A mouse counts its clicks, a finger may not, and a key's click counts as none.
    const isQuick = detail > 1 || (detail === 1 && timeStamp - first.timeStamp < DOUBLE_TAP_MS);
    if (!isNear || !isQuick) return watch.abort();
    next.preventDefault();
    next.stopPropagation();
  }
  const root = (first.currentTarget as Node).getRootNode();
  // The press would move the focus.
  for (const type of ["mousedown", "click"]) {
    root.addEventListener(type, onTap, { capture: true, signal: watch.signal });
  }
}

/** The handler of such a button. */
export const once = (act: () => void) => (event: MouseEvent) => {
  ignoreSecondTap(event);
  act();
};
