import { useEffect, useState } from "preact/hooks";
import { createEngine, type Engine } from "../../../engine";
import { Line } from "../../../model/line";
import { loadRules } from "../../../model/rules";
import { t, words } from "../words";
import { type Step, stepsOf } from "./trace";

export interface Question {
  position: string;
  playout: number;
  seed: number;
  exploration: number;
}

interface Trace {
  question: Question;
  steps: Step[];
}

/** A trace, or why there is none. */
interface Answer {
  trace?: Trace;
  problem?: string;
  /** Whether asking the same again could help. */
  mayRetry?: boolean;
}

let engine: Promise<Engine> | undefined;

async function answer(question: Question): Promise<Answer> {
  await loadRules();
  let line: Line;
  try {
    line = Line.read(question.position);
  } catch (error) {
    return { problem: t.badPosition(t.fault(error)) };
  }
  if (line.over) return { problem: words.lesson.gameOver };
  const { position } = line.current;
  engine ??= createEngine({ threads: 1 });
  const explanation = await (await engine).explain({ ...question, position });
  return { trace: { question, steps: stepsOf(position, explanation) } };
}

/** An engine that has failed may never work again, so the next question starts another. */
function giveUp(error: unknown): Answer {
  engine?.then((failed) => failed.destroy()).catch(() => {});
  engine = undefined;
  return { problem: t.fault(error), mayRetry: true };
}

/** The answer to a question. While it is awaited, the last trace stays, but not the last problem. */
export function useTrace(question: Question): Answer {
  const [latest, setLatest] = useState<Answer>({});
  useEffect(() => {
    let wanted = true;
    setLatest(({ trace }) => ({ trace }));
    answer(question).then(
      (found) => wanted && setLatest(found),
      (error) => wanted && setLatest(giveUp(error)),
    );
    return () => {
      wanted = false;
    };
  }, [question]);
  return latest;
}
