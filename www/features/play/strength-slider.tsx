import { SIDES } from "../../model/line";
import { budgetKey, changeAt, levelOf, opponentAt, STOPS, strengthOf } from "../../model/settings";
import { expectedMs } from "../../model/speed";
import type { ViewProps } from "../../ui/props";
import { Range } from "../../ui/sliders";
import { OpponentPicker, type OpponentProps } from "./opponent";

/** The time that a move takes is worth a mention from here up. */
const NOTICEABLE_MS = 100;

/** The difficulty: sets the playouts a move, or Master's time. */
export function StrengthSlider(view: ViewProps) {
  const { session, t, standing } = view;
  const props: OpponentProps = {
    ...view,
    opponent: session.settings,
    onChoose: (change) => session.set(change),
  };
  const { style } = session.settings;
  const { level, strength, amount, brief, rating, time } = legendOf(props);
  const beaten = standing?.bestWins[style];
  const best = beaten ? t.bestWin(levelOf(style, beaten)) : "";
  return (
    <div class="slider">
      <div class="legend">
        <b>{t.level(level, strength)}</b>
        <span class="amount">{amount}</span>
        <span class="brief">{brief}</span>
        <span class="time">{time}</span>
        {!!beaten && (
          <span title={best}>
            <span class="amount">{best}</span>
            <span class="brief">★{levelOf(style, beaten)}</span>
          </span>
        )}
      </div>
      <BudgetRange {...props} best={best} />
      <OpponentPicker {...props} rating={rating} />
    </div>
  );
}

/** In a watched game each side has an engine and a budget of its own. */
export function WatchSliders(view: ViewProps) {
  const { session, t } = view;
  return (
    <div class="sliders">
      {SIDES.map((side) => {
        const props: OpponentProps = {
          ...view,
          opponent: opponentAt(session.settings, side),
          owner: t.sides[side],
          onChoose: (change) => session.set(changeAt(session.settings, side, change)),
        };
        return (
          <div key={side} class={side}>
            <OpponentPicker {...props}>
              <i class="disc" />
            </OpponentPicker>
            <b>{legendOf(props).figure}</b>
            <BudgetRange {...props} />
          </div>
        );
      })}
    </div>
  );
}

function BudgetRange(props: OpponentProps & { best?: string }) {
  const { session, t, opponent, owner = t.difficulty, onChoose, best } = props;
  const { style } = opponent;
  const key = budgetKey(style);
  const { level, strength, amount, rating, time } = legendOf(props);
  return (
    <Range
      part="playouts"
      label={`${owner}: ${style === "master" ? t.timeAMove : t.playoutsAMove}`}
      valueText={[amount, strength, rating?.spoken, time, best].filter(Boolean).join(", ")}
      value={level - 1}
      max={STOPS[key].length - 1}
      onSlide={(stop) => {
        onChoose({ [key]: STOPS[key][stop] ?? opponent[key] });
        if (style !== "master") void session.engine.measureSpeed(style);
      }}
    />
  );
}

function legendOf({ session: { line }, t, standing, opponent }: OpponentProps) {
  const { style, playouts, ms } = opponent;
  const level = levelOf(style, opponent[budgetKey(style)]);
  const rating = standing?.describe(opponent, t);
  if (style === "master") {
    const figure = t.seconds(ms);
    const amount = t.aMove(figure);
    const strength = t.opponents.master.name;
    return { level, rating, strength, figure, amount, brief: amount, time: "" };
  }
  const expected = expectedMs(style, line.empties, playouts);
  return {
    level,
    rating,
    figure: t.compact(playouts),
    strength: t.strengths[strengthOf(style, playouts)],
    amount: t.playouts(playouts),
    brief: playouts < 1000 ? t.playouts(playouts) : t.compact(playouts),
    time: expected < NOTICEABLE_MS ? "" : t.duration(expected),
  };
}
