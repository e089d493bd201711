import type { Strings } from "../../../strings";

export function Failure({ t, text, onRetry }: { t: Strings; text: string; onRetry(): void }) {
  return (
    <p class="problems" role="alert">
      {text}
      <button type="button" class="plain" onClick={onRetry}>
        {t.retry}
      </button>
    </p>
  );
}
