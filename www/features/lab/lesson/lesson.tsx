// The teaching view: one playout of the real search at a time, a step at a time.

import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Line } from "../../../model/line";
import { t, words } from "../words";
import { LessonBoard } from "./lesson-board";
import { FIRST_QUESTION, LAST_PLAYOUT, QuestionForm } from "./question-form";
import { Tree } from "./tree";
import { type Question, useTrace } from "./use-trace";

const say = words.lesson;
const STEP_NAMES = say.stepNames;

export function Lesson() {
  const [{ question, step }, setPlace] = useState({ question: FIRST_QUESTION, step: 0 });
  const { trace, problem, mayRetry } = useTrace(question);
  // Until the next playout's trace comes, the step on show stays as it is.
  const shownStep = useRef(step);
  if (trace?.question === question) shownStep.current = step;
  const shown = trace?.steps[shownStep.current];

  const ask = (change: Partial<Question>) =>
    setPlace({ question: { ...question, ...change }, step: 0 });
  // Drawing the form again would wipe out what is being typed into it.
  const form = useMemo(() => <QuestionForm question={question} onAsk={ask} />, [question]);
  const atStart = !trace || (question.playout === 1 && step === 0);
  const atEnd = !trace || (question.playout === LAST_PLAYOUT && step === STEP_NAMES.length - 1);

  const next = useRef<HTMLButtonElement>(null);
  function retry() {
    // The button is about to go, and must not take the keyboard with it.
    next.current?.focus();
    setPlace({ question: { ...question }, step });
  }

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
      <h2 id="lesson-title">{say.title}</h2>
      <Introduction />
      {form}
      <p class="problem" role="alert">
        {problem}
        {mayRetry && (
          <button type="button" class="action" onClick={retry}>
            {t.retry}
          </button>
        )}
      </p>
      <div class="stepper">
        <fieldset class="steps" aria-label={say.steps}>
          {STEP_NAMES.map((name, index) => (
            <button
              key={name}
              type="button"
              aria-pressed={!!trace && index === shownStep.current}
              aria-disabled={!trace}
              onClick={() => trace && setPlace({ question, step: index })}
            >
              {name}
            </button>
          ))}
        </fieldset>
        <button type="button" class="plain" aria-disabled={atStart} onClick={() => walk(-1)}>
          {say.back}
        </button>
        <button
          type="button"
          class="action"
          ref={next}
          aria-disabled={atEnd}
          onClick={() => walk(1)}
        >
          {say.next}
        </button>
      </div>
      <p class="narration" role="status">
        {trace && <b>{say.playoutNumber(trace.question.playout)}</b>}
        {shown?.words ?? (!problem && t.loading)}
      </p>
      {trace && shown && (
        <div class="exhibits">
          <LessonBoard
            step={shown}
            onPlay={(square) =>
              ask({
                position: Line.read(trace.question.position).play(square).position,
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

function Introduction() {
  const ni = (
    <>
      n<sub>i</sub>
    </>
  );
  const terms: Record<string, ComponentChildren> = {
    mean: <b>{say.mean}</b>,
    bonus: <b>{say.bonus}</b>,
    formula: <span class="formula">c √(ln n / {ni})</span>,
    ni,
  };
  // The text names each term in braces, as languages put them in different orders.
  return <p class="aside">{say.introduction.split(/[{}]/).map((part) => terms[part] ?? part)}</p>;
}
