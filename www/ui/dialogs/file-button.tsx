export function FileButton({ label, onChoose }: { label: string; onChoose(files: File[]): void }) {
  return (
    <label class="plain">
      {label}
      <input
        class="unseen"
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // So that the same files can be chosen again.
          currentTarget.value = "";
          if (files.length > 0) onChoose(files);
        }}
      />
    </label>
  );
}
