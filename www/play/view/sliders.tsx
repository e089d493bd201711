import { useLayoutEffect, useRef } from "preact/hooks";
import { budgetKey, nearestStop, STOPS, strengthOf } from "../../model/settings";
import { expectedMs } from "../../model/speed";
import { OpponentPicker } from "./opponent";
import type { ViewProps } from "./props";

/** Sets the playouts a move, or Master's time. */
export function StrengthSlider(props: ViewProps) {
  const { session, t, onSettings } = props;
  const { settings, engine } = session;
  const { style } = settings;
  const key = budgetKey(style);
  const { strength, amount, bare, time } = legendOf(props);
  return (
    <div class="slider">
      <div class="legend">
        <b>{strength}</b>
        <span class="amount">{amount}</span>
        <span class="bare">{bare}</span>
        <span class="time">{time}</span>
      </div>
      <Range
        part="playouts"
        label={style === "master" ? t.timeAMove : t.playoutsAMove}
        valueText={[amount, strength, time].filter(Boolean).join(", ")}
        value={nearestStop(STOPS[key], settings[key])}
        max={STOPS[key].length - 1}
        onSlide={(stop) => {
          onSettings({ [key]: STOPS[key][stop] ?? settings[key] });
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
    return { strength: t.opponents.master.name, amount, bare: amount, time: "" };
  }
  return {
    strength: t.strengths[strengthOf(style, playouts)],
    amount: t.playouts(playouts),
    bare: t.whole(playouts),
    time: t.duration(expectedMs(style, line.empties, playouts)),
  };
}

export function PlySlider({ session, t }: ViewProps) {
  const { ply, length } = session.line;
  return (
    <div class="slider">
      <div class="legend">
        <b>{t.moveOf(ply, length)}</b>
      </div>
      <Range
        part="ply"
        label={t.move}
        valueText={t.moveOf(ply, length)}
        value={ply}
        max={length}
        onSlide={(chosen) => session.goTo(chosen)}
      />
    </div>
  );
}

interface RangeProps {
  part: string;
  label: string;
  valueText: string;
  value: number;
  max: number;
  onSlide(value: number): void;
}

function Range({ part, label, valueText, value, max, onSlide }: RangeProps) {
  const input = useRef<HTMLInputElement>(null);
  // CSS cannot read an input's value, which it needs to colour the track up to the thumb.
  useLayoutEffect(() => input.current?.style.setProperty("--filled", `${value / (max || 1)}`));
  return (
    <input
      ref={input}
      type="range"
      part={part}
      aria-label={label}
      aria-valuetext={valueText}
      min={0}
      max={max}
      step={1}
      value={value}
      onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
    />
  );
}
