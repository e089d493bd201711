import { useLayoutEffect, useRef } from "preact/hooks";
import { nearestStop, STOPS, strengthOf } from "../../model/settings";
import { expectedMs } from "../pace";
import type { ViewProps } from "./props";
import { Switch } from "./switch";

export function PlayoutsSlider({ session, t, onSettings }: ViewProps) {
  const { settings, game, thinker } = session;
  const strength = t.strengths[strengthOf(settings)];
  const playouts = t.playouts(settings.playouts);
  const time = t.duration(expectedMs(settings.style, game.current.board, settings.playouts));
  return (
    <div class="slider">
      <div class="legend">
        <b>{strength}</b>
        <span class="amount">{playouts}</span>
        <span class="bare">{t.whole(settings.playouts)}</span>
        <span class="time">{time}</span>
      </div>
      <Range
        part="playouts"
        label={t.playoutsAMove}
        valueText={`${playouts}, ${strength}, ${time}`}
        value={nearestStop(settings.playouts)}
        max={STOPS.length - 1}
        onSlide={(stop) => {
          onSettings({ playouts: STOPS[stop] ?? settings.playouts });
          void thinker.measureSpeed(settings.style);
        }}
      />
      <Switch
        label={t.classic}
        title={t.classicMeans}
        on={settings.style === "classic"}
        onFlip={(on) => onSettings({ style: on ? "classic" : "guided" })}
      />
    </div>
  );
}

export function PlySlider({ session, t }: ViewProps) {
  const { ply, length } = session.game;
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
