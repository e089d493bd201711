// The teaching view: one playout of the real search at a time, a step at a time.

import { useMemo, useRef, useState } from "preact/hooks";
import { Line } from "../../model/line";
import { LessonBoard } from "./lesson-board";
import { FIRST_QUESTION, LAST_PLAYOUT, QuestionForm } from "./question-form";
import { STEP_NAMES } from "./story";
import { Tree } from "./tree";
import { type Question, useStory } from "./use-story";

export function Lesson() {
  const [{ question, step }, setPlace] = useState({ question: FIRST_QUESTION, step: 0 });
  const { story, problem } = useStory(question);
  // Until the next playout's story comes, the step on show stays as it is.
  const shownStep = useRef(step);
  if (story?.question === question) shownStep.current = step;
  const shown = story?.steps[shownStep.current];

  const ask = (change: Partial<Question>) =>
    setPlace({ question: { ...question, ...change }, step: 0 });
  // Drawing the form again would wipe out what is being typed into it.
  const form = useMemo(() => <QuestionForm question={question} onAsk={ask} />, [question]);
  const atStart = question.playout === 1 && step === 0;
  const atEnd = question.playout === LAST_PLAYOUT && step === STEP_NAMES.length - 1;

  function walk(by: number) {
    if (by < 0 ? atStart : atEnd) return;
    const playouts = Math.floor((step + by) / STEP_NAMES.length);
    setPlace({
      question: playouts ? { ...question, playout: question.playout + playouts } : question,
      step: step + by - playouts * STEP_NAMES.length,
    });
  }

  return (
    <section id="lesson" class="lab-card" aria-labelledby="lesson-title">
      <h2 id="lesson-title">Step through a search</h2>
      <p class="aside">
        This is the engine’s own search, one playout at a time. It chooses by UCB1: a move’s{" "}
        <b>mean</b> is the share of its playouts that it won, and its <b>bonus</b>,{" "}
        <span class="formula">
          c √(ln n / n<sub>i</sub>)
        </span>
        , is large while its n<sub>i</sub> playouts are few beside its parent’s n.
      </p>
      {form}
      <p class="problem" role="alert">
        {problem}
      </p>
      <div class="stepper">
        <fieldset class="steps" aria-label="Steps">
          {STEP_NAMES.map((name, index) => (
            <button
              key={name}
              type="button"
              aria-pressed={index === shownStep.current}
              onClick={() => setPlace({ question, step: index })}
            >
              {name}
            </button>
          ))}
        </fieldset>
        <button type="button" class="plain" aria-disabled={atStart} onClick={() => walk(-1)}>
          Back
        </button>
        <button type="button" class="action" aria-disabled={atEnd} onClick={() => walk(1)}>
          Next
        </button>
      </div>
      <p class="narration" role="status">
        {story && <b>Playout {story.question.playout}. </b>}
        {shown?.words}
      </p>
      {story && shown && (
        <div class="exhibits">
          <LessonBoard
            step={shown}
            onPlay={(square) =>
              ask({
                position: Line.read(story.question.position).play(square).position,
                playout: 1,
              })
            }
          />
          <Tree step={shown} />
        </div>
      )}
    </section>
  );
}
