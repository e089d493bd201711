import { budgetKey, levelOf, STOPS, strengthOf } from "../../model/settings";
import { expectedMs } from "../../model/speed";
import type { ViewProps } from "../../ui/props";
import { Range } from "../../ui/sliders";
import { OpponentPicker } from "./opponent";

/** The time that a move takes is worth a mention from here up. */
const NOTICEABLE_MS = 100;

/** The difficulty: sets the playouts a move, or Master's time. */
export function StrengthSlider(props: ViewProps) {
  const { session, t, bestWins } = props;
  const { settings, engine } = session;
  const { style } = settings;
  const key = budgetKey(style);
  const level = levelOf(style, settings[key]);
  const { strength, amount, brief, time } = legendOf(props);
  const beaten = bestWins[style];
  const best = beaten && t.bestWin(levelOf(style, beaten));
  return (
    <div class="slider">
      <div class="legend">
        <b>{t.level(level, strength)}</b>
        <span class="amount">{amount}</span>
        <span class="brief">{brief}</span>
        <span class="time">{time}</span>
        {best && (
          <span title={best}>
            <span class="amount">{best}</span>
            <span class="brief">★{levelOf(style, beaten)}</span>
          </span>
        )}
      </div>
      <Range
        part="playouts"
        label={`${t.difficulty}: ${style === "master" ? t.timeAMove : t.playoutsAMove}`}
        valueText={[amount, strength, time, best].filter(Boolean).join(", ")}
        value={level - 1}
        max={STOPS[key].length - 1}
        onSlide={(stop) => {
          session.set({ [key]: STOPS[key][stop] ?? settings[key] });
          if (style !== "master") void engine.measureSpeed(style);
        }}
      />
      <OpponentPicker {...props} />
    </div>
  );
}

function legendOf({ session: { settings, line }, t }: ViewProps) {
  const { style, playouts, ms } = settings;
  if (style === "master") {
    const amount = t.aMove(t.seconds(ms));
    return { strength: t.opponents.master.name, amount, brief: amount, time: "" };
  }
  const expected = expectedMs(style, line.empties, playouts);
  return {
    strength: t.strengths[strengthOf(style, playouts)],
    amount: t.playouts(playouts),
    brief: playouts < 1000 ? t.playouts(playouts) : t.compact(playouts),
    time: expected < NOTICEABLE_MS ? "" : t.duration(expected),
  };
}
