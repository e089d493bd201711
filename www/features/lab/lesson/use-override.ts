import { useState } from "preact/hooks";
import type { Step } from "./trace";

/** A value that the visitor may change, and that each new step puts back. */
export function useOverride<Value>(step: Step, usual: Value) {
  const [override, setOverride] = useState<{ step: Step; value: Value }>();
  const set = (value: Value) => setOverride({ step, value });
  return [override?.step === step ? override.value : usual, set] as const;
}
