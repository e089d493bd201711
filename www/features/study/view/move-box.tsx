import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { playTyped } from "../typed-moves";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

/** Far more than a game with numbered moves. */
const MOST_CHARACTERS = 2000;

/** Plays each square as soon as it is typed. What cannot be played stays, to be mended. */
export function MoveBox({ session, t }: StudyProps) {
  const words = studyWords(t).box;
  const [{ rest, isUnfinished, position }, setTyped] = useState({
    rest: "",
    isUnfinished: true,
    position: "",
  });
  const isWrong = !isUnfinished && position === session.line.position;

  function read(box: HTMLInputElement) {
    const typed =
      box.value.length > MOST_CHARACTERS
        ? { rest: box.value, isUnfinished: false }
        : batch(() => playTyped(box.value, (square) => !session.play(square)));
    if (typed.rest !== box.value) box.value = typed.rest;
    setTyped({ ...typed, position: session.line.position });
  }
  function onKeyDown({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    // What was refused may be legal once an earlier move has been mended.
    if (key === "Enter") read(currentTarget);
    if (currentTarget.value) return;
    if (key === "Backspace" || key === "ArrowLeft") session.goTo(session.undoPly);
    if (key === "ArrowRight") session.goTo(session.redoPly);
  }
  const square = rest.match(/^[a-h][1-8]/)?.[0];
  const refusal = t.refusals[session.line.over ? "over" : "illegal"];
  return (
    <div class="move-box">
      <input
        type="text"
        aria-label={words.label}
        title={words.label}
        aria-invalid={isWrong}
        placeholder="f5d6…"
        autocapitalize="off"
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        onInput={(event) => event.isComposing || read(event.currentTarget)}
        onCompositionEnd={(event) => read(event.currentTarget)}
        onKeyDown={onKeyDown}
      />
      {isWrong && <p role="alert">{square ? refusal(square) : words.noSquare}</p>}
    </div>
  );
}
