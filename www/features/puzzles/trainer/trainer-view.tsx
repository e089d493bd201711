import type { Strings } from "../../../strings";
import { Choice } from "../../../ui/choice";
import type { ViewProps } from "../../../ui/props";
import { Tool } from "../../../ui/toolbar";
import type { Puzzle } from "../puzzle";
import { PuzzleView } from "../puzzle-view";
import type { Series } from "./choose";
import { entryOf, LEVELS } from "./collection";
import { type Progress, statusOf } from "./progress";
import { sharePuzzle } from "./share-dialog";
import type { Trainer } from "./trainer";
import { trainerWords } from "./words";

const ICONS = { share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7", next: "M4 12h16M14 6l6 6-6 6" };

interface Props {
  trainer: Trainer;
  progress: Progress;
  t: Strings;
}

export function TrainerView({
  trainer,
  ...props
}: ViewProps & { trainer: Trainer; puzzle: Puzzle }) {
  const { t, puzzle } = props;
  const shared = { trainer, progress: trainer.standing, t };
  function share() {
    trainer.beforeDialog();
    sharePuzzle(trainer.visit.id, t);
  }
  return (
    <PuzzleView {...props} series={<SeriesRow {...shared} />} source={describe(shared)}>
      <Tool name="share" icon={ICONS.share} label={t.site.share} act={share} />
      <Tool
        name="next-puzzle"
        icon={ICONS.next}
        label={trainerWords(t).next}
        urgent={puzzle.outcome === "solved" || puzzle.wantsSolution}
        fleeting
        act={() => trainer.next()}
      />
    </PuzzleView>
  );
}

function SeriesRow({ trainer, progress: { rating, failed }, t }: Props) {
  const words = trainerWords(t);
  const { rated, daily, levels } = words;
  const change = trainer.visit.result?.change ?? 0;
  return (
    <>
      <Choice<Series>
        label={words.series}
        values={["daily", "rated", ...(failed.length > 0 ? ["failed" as const] : []), ...LEVELS]}
        names={{ daily, rated, failed: words.failed(failed.length), ...levels }}
        value={trainer.series}
        onChoose={(series) => trainer.next(series)}
      />
      <span class="rating" aria-live="polite" aria-atomic="true">
        {words.rating} <b>{rating}</b>
        {change !== 0 && ` (${change > 0 ? "+" : "−"}${Math.abs(change)})`}
      </span>
    </>
  );
}

/** How hard the puzzle is, and how the player stands with it. */
function describe({ trainer, progress, t }: Props): string {
  const words = trainerWords(t);
  if (trainer.progress.unsaved) return words.notSaved;
  const { id, result } = trainer.visit;
  const entry = entryOf(id);
  const notes = result
    ? { new: "", solved: words.solvedSoFar(progress.solved.length), failed: words.comesBack }
    : { new: entry && words.oneWins, solved: words.solvedBefore, failed: words.failedBefore };
  const grade = entry ? words.grade(words.levels[entry.level], entry.rating) : words.unrated;
  return [grade, notes[statusOf(progress, id)]].filter(Boolean).join(" · ");
}
