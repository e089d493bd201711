const DOUBLE_TAP_MS = 400;
const NEAR_PX = 24;

/** For a button that gives way to other controls: the second tap of a double one presses none of them. */
export function ignoreSecondTap(first: MouseEvent) {
  function onTap(second: Event) {
    const { clientX, clientY, timeStamp, detail } = second as MouseEvent;
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR_PX;
    // A mouse counts its clicks, a finger may not, and a key's click counts as none.
    const isQuick = detail > 1 || (detail === 1 && timeStamp - first.timeStamp < DOUBLE_TAP_MS);
    if (!isNear || !isQuick) return;
    second.preventDefault();
    second.stopPropagation();
  }
  const root = (first.currentTarget as Node).getRootNode();
  // The press would move the focus.
  for (const type of ["mousedown", "click"]) {
    root.addEventListener(type, onTap, { capture: true, once: true });
  }
}
