import { variationOf } from "../../../model/tree";
import { Icon } from "../../../ui/icon";
import { once } from "../../../ui/second-tap";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  promote: "M5 4h14M12 20V9M7 13l5-5 5 5",
  delete: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

function TreeTool({ icon, label, act }: { icon: keyof typeof ICONS; label: string; act(): void }) {
  return (
    <button type="button" class="plain" title={label} onClick={once(act)}>
      <Icon path={ICONS[icon]} />
      {label}
    </button>
  );
}

export function TreeTools({ study, session, t }: StudyProps) {
  const words = studyWords(t);
  const { path } = session.line;
  const variation = variationOf(session.game, path);
  return (
    <div class="variation-tools">
      {session.game.deleted && (
        <TreeTool icon="undo" label={words.undoDelete} act={() => study.undoDelete()} />
      )}
      {variation && (
        <TreeTool icon="promote" label={words.promote} act={() => study.promoteVariation()} />
      )}
      {path.length > 0 && (
        <TreeTool
          icon="delete"
          label={variation ? words.deleteVariation : words.deleteFromHere}
          act={() => study.delete(variation ?? path)}
        />
      )}
    </div>
  );
}
