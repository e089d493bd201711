import type { Field } from "../experiments/types";
import { Setting } from "../view/setting";
import { words } from "../words";
import type { Question } from "./use-trace";

export const LAST_PLAYOUT = 1000;

const EXPLORATION: Field<number> = {
  label: words.lesson.exploration,
  values: [0, 0.4, Math.SQRT2, 4],
  name: (c) => (c === Math.SQRT2 ? "√2 (UCB1)" : String(c)),
};

export const FIRST_QUESTION: Question = {
  position: "",
  playout: 1,
  seed: 1,
  exploration: Math.SQRT2,
};

interface Props {
  question: Question;
  onAsk(change: Partial<Question>): void;
}

export function QuestionForm({ question, onAsk }: Props) {
  const wholeNumber = (label: string, key: "playout" | "seed", most: number) => (
    <label class="setting">
      <span>{label}</span>
      <input
        type="number"
        required
        min={1}
        max={most}
        value={question[key]}
        onChange={({ currentTarget: input }) =>
          input.reportValidity() && onAsk({ [key]: input.valueAsNumber })
        }
      />
    </label>
  );
  return (
    <div class="settings">
      <label class="setting position">
        <span>{words.lesson.position}</span>
        <input
          type="text"
          placeholder={words.lesson.example}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          value={question.position}
          onChange={({ currentTarget }) => onAsk({ position: currentTarget.value, playout: 1 })}
        />
      </label>
      {wholeNumber(words.lesson.playout, "playout", LAST_PLAYOUT)}
      {wholeNumber(words.lesson.seed, "seed", 9999)}
      <Setting
        field={EXPLORATION}
        value={question.exploration}
        onChoose={(exploration) => onAsk({ exploration })}
      />
    </div>
  );
}
