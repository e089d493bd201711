import type { Game } from "../../model/game";
import { type Line, SIDES, type Side } from "../../model/line";
import { STYLES } from "../../model/player";
import {
  budgetKey,
  changeAt,
  HUMANS,
  MODES,
  type Opponent,
  opponentAt,
  STOPS,
  strengthOf,
  THEMES,
} from "../../model/settings";
import type { Strings } from "../../strings";
import { Field } from "../../ui/dialogs/parts";
import { METHODS, type Method } from "../../ui/dialogs/snippets";
import { dialogWords } from "../../ui/dialogs/words";
import {
  ANSWERS,
  type EmbedChoices,
  offersAnswers,
  STARTS,
  settingKeys,
  startOf,
} from "../embedding";

const HOMES = ["code", "file"] as const;

export interface Choices extends EmbedChoices {
  method: Method;
  /** Where a record is kept. */
  home: (typeof HOMES)[number];
}

interface Props {
  game: Game;
  place: Line;
  choices: Choices;
  hasRecord: boolean;
  onChoose(changes: Partial<Choices>): void;
  t: Strings;
}

/** What ties a field to one of the choices. */
const binder =
  ({ choices, onChoose }: Props) =>
  <Key extends keyof Choices>(key: Key) => ({
    value: choices[key],
    onChoose: (value: Choices[Key]) => onChoose({ [key]: value }),
  });

export function EmbedFields(props: Props) {
  const { game, place, choices, hasRecord, t } = props;
  const keys = settingKeys(choices);
  const isPlayed = keys.includes("human");
  const words = dialogWords(t).embed;
  const bind = binder(props);
  const line = startOf(game, place, choices);
  // A game from a set-up position has a start of its own, but a new game is played from the opening.
  const opening = game.start && !isPlayed ? words.gameStart : words.starts.opening;
  const starts = { ...words.starts, opening };
  const languages = { "": words.visitorsLanguage, en: "English", ja: "日本語" };
  return (
    <>
      <Field label={words.method} values={METHODS} names={words.methods} {...bind("method")} />
      <Field label={words.start} values={STARTS} names={starts} {...bind("start")} />
      <Field label={words.mode} values={MODES} names={words.modes} {...bind("mode")} />
      <Field label={t.site.theme} values={THEMES} names={words.themes} {...bind("theme")} />
      <Field<string>
        label={words.language}
        values={Object.keys(languages)}
        names={languages}
        {...bind("lang")}
      />
      {isPlayed && <PlayersFields {...props} />}
      {keys.includes("numbersFrom") && line.ply > 0 && <NumbersField {...props} moves={line.ply} />}
      {offersAnswers(game, line, choices) && (
        <Field label={words.answer} values={ANSWERS} names={words.answers} {...bind("answer")} />
      )}
      {hasRecord && (
        <Field label={words.home} values={HOMES} names={words.homes} {...bind("home")} />
      )}
    </>
  );
}

function PlayersFields(props: Props) {
  const { choices, t } = props;
  const sides = choices.human === "none" ? SIDES : [undefined];
  return (
    <>
      <Field label={t.players} values={HUMANS} names={t.humans} {...binder(props)("human")} />
      {sides.map((side) => (
        <OpponentFields key={side} {...props} side={side} />
      ))}
    </>
  );
}

/** In a watched game each `side` has its own. */
function OpponentFields({ choices, onChoose, side, t }: Props & { side?: Side }) {
  const opponent = opponentAt(choices, side ?? "black");
  const choose = (change: Partial<Opponent>) =>
    onChoose(side ? changeAt(choices, side, change) : change);
  const { style } = opponent;
  const key = budgetKey(style);
  const budgets = [...new Set([...STOPS[key], opponent[key]])].sort((a, b) => a - b);
  const budgetLabel = style === "master" ? t.timeAMove : t.playoutsAMove;
  const budgetName = (budget: number) =>
    style === "master"
      ? t.seconds(budget)
      : `${t.whole(budget)} · ${t.strengths[strengthOf(style, budget)]}`;
  const { guided, classic, master } = t.opponents;
  const opponents = { guided: guided.name, classic: classic.name, master: master.name };
  return (
    <>
      <Field
        label={side ? t.sides[side] : t.opponent}
        values={STYLES}
        names={opponents}
        value={style}
        onChoose={(style) => choose({ style })}
      />
      <Field
        label={side ? `${t.sides[side]}: ${budgetLabel}` : budgetLabel}
        values={budgets}
        names={Object.fromEntries(budgets.map((budget) => [budget, budgetName(budget)]))}
        value={opponent[key]}
        onChoose={(budget) => choose({ [key]: budget })}
      />
    </>
  );
}

const [NO_NUMBERS, ON_THE_DISCS] = [0, -1];

/** A diagram's numbers: none, on the discs as they stand, or as in a book from one of the moves. */
function NumbersField({ choices, onChoose, moves, t }: Props & { moves: number }) {
  const { numbers } = dialogWords(t).embed;
  const firsts = Array.from({ length: moves }, (_, before) => before + 1);
  return (
    <Field<number>
      label={t.boardOptions.showNumbers}
      values={[NO_NUMBERS, ON_THE_DISCS, ...firsts]}
      names={{
        [NO_NUMBERS]: numbers.none,
        [ON_THE_DISCS]: numbers.discs,
        ...Object.fromEntries(firsts.map((first) => [first, numbers.from(first)])),
      }}
      value={choices.numbersFrom || (choices.showNumbers ? ON_THE_DISCS : NO_NUMBERS)}
      onChoose={(chosen) =>
        onChoose({ showNumbers: chosen === ON_THE_DISCS, numbersFrom: Math.max(0, chosen) })
      }
    />
  );
}
