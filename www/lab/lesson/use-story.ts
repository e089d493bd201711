import { useEffect, useState } from "preact/hooks";
import { createEngine, type Engine } from "../../engine";
import { Line } from "../../model/line";
import { loadRules } from "../../model/rules";
import { t } from "../words";
import { type Step, tell } from "./story";

export interface Question {
  position: string;
  playout: number;
  seed: number;
  exploration: number;
}

interface Story {
  question: Question;
  steps: Step[];
}

let engine: Promise<Engine> | undefined;

async function answer(question: Question): Promise<Story> {
  await loadRules();
  const { over, current } = Line.read(question.position);
  if (over) throw new Error("That game is over, so there is nothing to search.");
  engine ??= createEngine({ threads: 1 }).catch((error) => {
    engine = undefined;
    throw error;
  });
  const { position } = current;
  const explanation = await (await engine).explain({ ...question, position });
  return { question, steps: tell(position, explanation) };
}

/** The latest story that could be told. It stays while the next is awaited, or if that fails. */
export function useStory(question: Question) {
  const [story, setStory] = useState<Story>();
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let wanted = true;
    setProblem("");
    answer(question).then(
      (told) => wanted && setStory(told),
      (error) => wanted && setProblem(t.fault(error)),
    );
    return () => {
      wanted = false;
    };
  }, [question]);
  return { story, problem };
}
