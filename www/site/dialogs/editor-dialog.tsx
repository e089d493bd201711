import { useState } from "preact/hooks";
import { Board } from "../../board/board";
import { indexOf, plainScene, type Side } from "../../board/scene";
import { Line } from "../../model/line";
import { describeSquare } from "../../ui/describe-square";
import { closeDialog, openDialog } from "../../ui/dialogs/dialog";
import { dialogWords } from "../../ui/dialogs/words";
import type { Site } from "../props";

const CELLS = { black: "X", white: "O", empty: "-" };
type Brush = keyof typeof CELLS;

interface Setup {
  cells: string;
  toMove: Side;
}

/** Edits outlast the dialog, which a key or a paste may close, until they are used. */
let draft: Setup | null = null;

export function open(site: Site) {
  openDialog(dialogWords(site.t).editor.title, <Editor {...site} />, site.t);
}

function Editor({ boards, t }: Site) {
  const words = dialogWords(t).editor;
  const shown = boards.shown.session.line.current;
  const onBoard = { cells: shown.board, toMove: shown.toMove ?? "black" };
  const [{ cells, toMove }, setSetup] = useState<Setup>(draft ?? onBoard);
  function change(edit: (old: Setup) => Partial<Setup>) {
    setSetup((old) => {
      draft = { ...old, ...edit(old) };
      return draft;
    });
  }
  const [brush, setBrush] = useState<Brush>("black");
  const position = `${cells} ${CELLS[toMove]}`;
  const { over, current } = Line.read(position);
  const scene = { ...plainScene(cells), playable: current.passed ? [] : current.legal };

  /** A disc that is placed on its like takes it off, so that a slip is mended by a second tap. */
  function paint(square: string) {
    const index = indexOf(square);
    change(({ cells: old }) => {
      const cell = old[index] === CELLS[brush] ? CELLS.empty : CELLS[brush];
      return { cells: old.slice(0, index) + cell + old.slice(index + 1) };
    });
  }
  const reset = () => change(() => ({ cells: Line.read("").current.board, toMove: "black" }));
  function discard() {
    draft = null;
    setSetup(onBoard);
  }
  const leaveFor = (go: () => void) => () => {
    draft = null;
    closeDialog();
    go();
  };
  const names = { ...t.sides, empty: words.empty };
  return (
    <div class="editor">
      <div class="diagram">
        <Board
          scene={scene}
          label={t.board}
          describe={(square) => describeSquare(scene, square, t)}
          onPick={paint}
        />
      </div>
      <div class="stack">
        <Options
          label={words.brush}
          values={["black", "white", "empty"]}
          names={names}
          value={brush}
          onChoose={setBrush}
        />
        <Options<Side>
          label={words.toMove}
          values={["black", "white"]}
          names={names}
          value={toMove}
          onChoose={(side) => change(() => ({ toMove: side }))}
        />
        <div class="buttons">
          <button
            type="button"
            class="plain"
            onClick={() => change(() => ({ cells: CELLS.empty.repeat(64) }))}
          >
            {words.clear}
          </button>
          <button type="button" class="plain" onClick={reset}>
            {words.reset}
          </button>
          <button type="button" class="plain" onClick={discard}>
            {words.fromBoard}
          </button>
          <button
            type="button"
            class="action"
            disabled={over}
            onClick={leaveFor(() => boards.studyPosition(position))}
          >
            {t.site.study}
          </button>
          <button
            type="button"
            class="action"
            disabled={over}
            onClick={leaveFor(() => boards.playFrom(position))}
          >
            {t.site.play}
          </button>
        </div>
        <p class="small" role="status">
          {over ? words.over : current.passed && t.sentence(t.passes(current.passed))}
        </p>
      </div>
    </div>
  );
}

interface OptionsProps<Value extends Brush> {
  label: string;
  values: Value[];
  names: Record<Brush, string>;
  value: Value;
  onChoose(value: Value): void;
}

function Options<Value extends Brush>({
  label,
  values,
  names,
  value,
  onChoose,
}: OptionsProps<Value>) {
  return (
    <fieldset class="options">
      <legend>{label}</legend>
      {values.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={label}
            checked={option === value}
            onChange={() => onChoose(option)}
          />
          <i class={option} />
          {names[option]}
        </label>
      ))}
    </fieldset>
  );
}
