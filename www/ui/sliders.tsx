import { useLayoutEffect, useRef } from "preact/hooks";
import type { ViewProps } from "./props";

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

export function Range({ part, label, valueText, value, max, onSlide }: RangeProps) {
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
