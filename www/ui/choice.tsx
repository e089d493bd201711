export interface ChoiceProps<Value extends string | number> {
  label: string;
  values: readonly Value[];
  names: Record<Value, string>;
  value: Value;
  onChoose(value: Value): void;
  events?: {
    onKeyDown(event: KeyboardEvent): void;
    onKeyPress?(event: KeyboardEvent): void;
    onBlur?(): void;
  };
}

/** A native drop-down over a typed list of values. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>) {
  const { label, values, names, value, onChoose, events } = props;
  return (
    <select
      {...events}
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChoose(values[currentTarget.selectedIndex] ?? value)}
    >
      {values.map((option) => (
        <option key={option} value={option}>
          {names[option]}
        </option>
      ))}
    </select>
  );
}
