interface Props {
  label: string;
  title?: string;
  on: boolean;
  onFlip(on: boolean): void;
}

export function Switch({ label, title, on, onFlip }: Props) {
  return (
    <button
      type="button"
      class="switch"
      part="switch"
      role="switch"
      title={title}
      aria-checked={on}
      onClick={() => onFlip(!on)}
    >
      {label}
    </button>
  );
}
