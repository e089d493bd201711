import { Board } from "../../../board/board";
import type { Scene } from "../../../board/scene";
import { describeSquare } from "../../../ui/describe-square";
import { t, words } from "../words";
import type { Step } from "./trace";
import { useOverride } from "./use-override";

/** The position that a step has reached, with a slider back along the moves that led to it. */
export function LessonBoard({ step, onPlay }: { step: Step; onPlay(square: string): void }) {
  const { length } = step.game;
  const [ply, setPly] = useOverride(step, length);
  const { board, legal, toMove, move } = step.game.at(ply).current;
  const scene: Scene = {
    cells: board,
    playable: ply === 0 ? legal : [],
    mover: toMove,
    lastMove: move,
    hint: null,
    candidates: [],
  };
  const place = ply === 0 ? words.lesson.root : t.moveOf(ply, length);
  return (
    <div class="lesson-board">
      <div class="felt">
        <Board
          scene={scene}
          label={t.board}
          describe={(square) => describeSquare(scene, square, t)}
          onPick={(square) => scene.playable.includes(square) && onPlay(square)}
        />
      </div>
      <label class="aside">
        {words.paragraph(t.sentence(place), toMove ? t.toMove(toMove) : words.lesson.end)}
        <input
          type="range"
          max={length}
          value={ply}
          disabled={length === 0}
          onInput={({ currentTarget }) => setPly(currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}
