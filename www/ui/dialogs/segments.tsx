import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  values: readonly Value[];
  name(value: Value): string;
  value: Value;
  isDisabled?: boolean;
  onChoose(value: Value): void;
}

/** Radio buttons in one row, for a few short choices. */
export function Segments<Value>({
  label,
  values,
  name,
  value,
  isDisabled,
  onChoose,
}: Props<Value>) {
  const group = useId();
  return (
    <fieldset class="segments" disabled={isDisabled}>
      <legend>{label}</legend>
      {values.map((each) => (
        <label key={`${each}`}>
          <input
            type="radio"
            name={group}
            checked={each === value}
            onChange={() => onChoose(each)}
          />
          {name(each)}
        </label>
      ))}
    </fieldset>
  );
}
