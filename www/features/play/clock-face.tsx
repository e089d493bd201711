import type { Clock } from "../../model/clock";
import type { Side } from "../../model/line";
import type { ViewProps } from "../../ui/props";

const LOW_SECONDS = 30;

/** A person's time. The engine has its budget instead. */
export function ClockFace({ session, t, clock, side }: ViewProps & { clock: Clock; side: Side }) {
  const left = clock.left(side);
  if (left === undefined || !session.isHuman(side)) return null;
  const seconds = Math.ceil(left / 1000);
  const isLow = seconds <= LOW_SECONDS;
  return (
    <>
      <span class="clock" role="timer" aria-label={t.timeOf(side)} data-low={isLow}>
        {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
      </span>
      <span class="unseen" aria-live="polite">
        {isLow && seconds > 0 && t.lowTime(side, LOW_SECONDS)}
      </span>
    </>
  );
}
