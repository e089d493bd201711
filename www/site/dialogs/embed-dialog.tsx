import { h } from "preact";
import { useState } from "preact/hooks";
import { STYLES } from "../../model/player";
import {
  budgetKey,
  DEFAULTS,
  HUMANS,
  MODES,
  STOPS,
  strengthOf,
  THEMES,
} from "../../model/settings";
import type { Site } from "../props";
import { METHODS, type Method, snippet } from "../snippets";
import { openDialog } from "./dialog";
import { Copyable, Field } from "./parts";
import { dialogWords } from "./words";

const STARTS = ["current", "opening"] as const;

export function open(site: Site) {
  openDialog(dialogWords(site.t).embed.title, <EmbedForm {...site} />, site.t);
}

/** The choices start from the site's own game as it stood when the dialog opened. */
function firstChoices({ boards }: Site) {
  const { playouts, ms, human, style } = boards.play.session.settings;
  const { line: position, ply } = boards.shown.session.place;
  const method = "script" as Method;
  const start = "current" as (typeof STARTS)[number];
  return { ...DEFAULTS, playouts, ms, human, style, method, start, record: { position, ply } };
}

type Choices = ReturnType<typeof firstChoices>;

function attributesOf({ start, record, mode, human, playouts, ms, style, theme }: Choices) {
  const position = start === "current" && record.position;
  const attributes = {
    position,
    ply: position && String(record.ply),
    mode: mode !== DEFAULTS.mode && mode,
    human: mode === "play" && human,
    playouts: mode === "play" && style !== "master" && String(playouts),
    ms: mode === "play" && style === "master" && String(ms),
    "engine-style": mode === "play" && style !== DEFAULTS.style && style,
    theme: theme !== DEFAULTS.theme && theme,
  };
  const given = Object.entries(attributes).filter((pair): pair is [string, string] => !!pair[1]);
  return Object.fromEntries(given);
}

function EmbedForm(site: Site) {
  const { t } = site;
  const [choices, setChoices] = useState(() => firstChoices(site));
  const attributes = attributesOf(choices);
  const code = snippet(choices.method, new URL(".", location.href), attributes);
  const bind = <Key extends keyof Choices>(key: Key) => ({
    value: choices[key],
    onChoose: (value: Choices[Key]) => setChoices({ ...choices, [key]: value }),
  });
  const { style } = choices;
  const key = budgetKey(style);
  const budgets = [...new Set([...STOPS[key], choices[key]])].sort((a, b) => a - b);
  const budgetName = (budget: number) =>
    style === "master"
      ? t.seconds(budget)
      : `${t.whole(budget)} · ${t.strengths[strengthOf(style, budget)]}`;
  const { guided, classic, master } = t.opponents;
  const opponents = { guided: guided.name, classic: classic.name, master: master.name };
  const budgetNames = Object.fromEntries(budgets.map((budget) => [budget, budgetName(budget)]));
  const words = dialogWords(t).embed;
  return (
    <div class="embed-form">
      <div class="fields">
        <Field label={words.method} values={METHODS} names={words.methods} {...bind("method")} />
        <Field label={words.start} values={STARTS} names={words.starts} {...bind("start")} />
        <Field label={words.mode} values={MODES} names={words.modes} {...bind("mode")} />
        <Field label={t.site.theme} values={THEMES} names={words.themes} {...bind("theme")} />
        {choices.mode === "play" && (
          <>
            <Field label={t.players} values={HUMANS} names={t.humans} {...bind("human")} />
            <Field label={t.opponent} values={STYLES} names={opponents} {...bind("style")} />
            <Field
              label={style === "master" ? t.timeAMove : t.playoutsAMove}
              values={budgets}
              names={budgetNames}
              {...bind(key)}
            />
          </>
        )}
        <Copyable key={code} label={words.snippet} text={code} rows={8} t={t} />
      </div>
      <section class="preview" aria-label={words.preview}>
        {h("outflank-game", { key: JSON.stringify(attributes), lang: t.lang, ...attributes })}
      </section>
    </div>
  );
}
