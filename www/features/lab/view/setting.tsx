import { Choice } from "../../../ui/choice";
import type { Field } from "../experiments/types";

interface Props<Value> {
  field: Field<Value>;
  value: Value;
  onChoose(value: Value): void;
}

export function Setting<Value extends string | number>({ field, value, onChoose }: Props<Value>) {
  const { label, values } = field;
  const names = Object.fromEntries(values.map((option) => [option, field.name(option)]));
  return (
    <div class="setting">
      <span aria-hidden="true">{label}</span>
      <Choice {...{ label, values, value, onChoose }} names={names as Record<Value, string>} />
    </div>
  );
}
