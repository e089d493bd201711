const DOUBLE_TAP_MS = 400;
const NEAR_PX = 24;

/** For a button that gives way to other controls: the second tap of a double one presses none of them. */
export function ignoreSecondTap(first: MouseEvent) {
  function onClick(second: Event) {
    const { clientX, clientY, timeStamp, detail } = second as MouseEvent;
    const isNear = Math.hypot(clientX - first.clientX, clientY - first.clientY) < NEAR_PX;
    // A key's click has no detail.
    if (!detail || !isNear || timeStamp - first.timeStamp > DOUBLE_TAP_MS) return;
    second.preventDefault();
    second.stopPropagation();
  }
  const root = (first.currentTarget as Node).getRootNode();
  root.addEventListener("click", onClick, { capture: true, once: true });
}
