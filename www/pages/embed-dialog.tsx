import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import type { OutflankGame } from "../element";
import { readSettings } from "../element/attributes";
import { DEFAULTS, HUMANS, MODES, STOPS, strengthOf, THEMES } from "../game/settings";
import type { Strings } from "../game/strings";
import { Choice, type ChoiceProps } from "../game/view/choice";
import { openDialog } from "./dialog";
import { METHODS, type Method, snippet } from "./snippets";

const STARTS = ["current", "opening"] as const;

export function openEmbedDialog(game: OutflankGame, t: Strings) {
  openDialog(t.site.embedTitle, <EmbedForm game={game} t={t} />, t);
}

/** The choices start from the site's own game as it stood when the dialog opened. */
function firstChoices(game: OutflankGame, t: Strings) {
  const { playouts, human, style } = readSettings((name) => game.getAttribute(name), t);
  const method = "script" as Method;
  const start = "current" as (typeof STARTS)[number];
  return { ...DEFAULTS, playouts, human, style, method, start, record: game.record };
}

type Choices = ReturnType<typeof firstChoices>;

function attributesOf({ start, record, mode, human, playouts, style, theme }: Choices) {
  const position = start === "current" && record.position;
  const attributes = {
    position,
    ply: position && String(record.ply),
    mode: mode !== DEFAULTS.mode && mode,
    human: mode === "play" && human,
    playouts: mode === "play" && String(playouts),
    "engine-style": mode === "play" && style !== DEFAULTS.style && style,
    theme: theme !== DEFAULTS.theme && theme,
  };
  const given = Object.entries(attributes).filter((pair): pair is [string, string] => !!pair[1]);
  return Object.fromEntries(given);
}

function EmbedForm({ game, t }: { game: OutflankGame; t: Strings }) {
  const [choices, setChoices] = useState(() => firstChoices(game, t));
  const attributes = attributesOf(choices);
  const code = snippet(choices.method, new URL(".", location.href), attributes);
  const bind = <Key extends keyof Choices>(key: Key) => ({
    value: choices[key],
    onChoose: (value: Choices[Key]) => setChoices({ ...choices, [key]: value }),
  });
  const budgets = [...new Set([...STOPS, choices.playouts])].sort((a, b) => a - b);
  const budgetName = (playouts: number) =>
    `${t.whole(playouts)} · ${t.strengths[strengthOf({ ...choices, playouts })]}`;
  const budgetNames = Object.fromEntries(budgets.map((budget) => [budget, budgetName(budget)]));
  const words = t.site;
  return (
    <div class="embed-form">
      <div class="fields">
        <Field label={words.method} values={METHODS} names={words.methods} {...bind("method")} />
        <Field label={words.start} values={STARTS} names={words.starts} {...bind("start")} />
        <Field label={words.mode} values={MODES} names={words.modes} {...bind("mode")} />
        <Field label={words.theme} values={THEMES} names={words.themes} {...bind("theme")} />
        {choices.mode === "play" && (
          <>
            <Field label={t.players} values={HUMANS} names={t.humans} {...bind("human")} />
            <Field
              label={t.playoutsAMove}
              values={budgets}
              names={budgetNames}
              {...bind("playouts")}
            />
          </>
        )}
        <Code key={code} code={code} t={t} />
      </div>
      <section class="preview" aria-label={words.preview}>
        {h("outflank-game", { key: JSON.stringify(attributes), ...attributes })}
      </section>
    </div>
  );
}

function Field<Value extends string | number>(props: ChoiceProps<Value>) {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      <Choice {...props} />
    </div>
  );
}

function Code({ code, t }: { code: string; t: Strings }) {
  const text = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(code);
      setOutcome(t.site.copied);
    } catch {
      text.current?.select();
      setOutcome(t.site.copyByHand);
    }
  }
  return (
    <div class="code">
      <textarea ref={text} readOnly aria-label={t.site.snippet} rows={8} value={code} />
      <button type="button" class="action" onClick={copy}>
        {t.site.copy}
      </button>
      <span role="status">{outcome}</span>
    </div>
  );
}
