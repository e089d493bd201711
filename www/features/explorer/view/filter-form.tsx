import { isolated } from "../../../records/bidi";
import type { Strings } from "../../../strings";
import { Field } from "../../../ui/dialogs/parts";
import { type Answer, SCOPES } from "../explorer";
import { explorerWords } from "../words";
import type { Filter } from "./choices";

const MOST_NAME_CHARACTERS = 300;

/** Here the arrows choose, and must not also step through the game. */
const events = { onKeyDown: (event: KeyboardEvent) => event.stopPropagation() };

/** What a filter leaves, in a few words; empty if it leaves everything. */
export function summaryOf({ scope, player, side, from, to }: Filter, t: Strings): string {
  const words = explorerWords(t).filter;
  const name = player.trim();
  return [
    isolated(name),
    name && side !== "either" && words.sides[side],
    from === to ? from : `${from || ""}–${to || ""}`,
    scope !== "all" && words.scopes[scope],
  ]
    .filter(Boolean)
    .join(" · ");
}

interface Props {
  t: Strings;
  filter: Filter;
  answer: Answer | undefined;
  onChange(changes: Partial<Filter>): void;
}

export function FilterForm({ t, filter, answer, onChange }: Props) {
  const words = explorerWords(t).filter;
  const { player, side, scope, from, to } = filter;
  const years = [...new Set([0, from, to, ...(answer?.years ?? [])])].sort((a, b) =>
    a && b ? b - a : a - b,
  );
  const names = Object.fromEntries(years.map((year) => [year, `${year || words.anyYear}`]));
  return (
    <div class="explorer-filter">
      <div class="field">
        <span aria-hidden="true">{words.player}</span>
        <input
          type="search"
          aria-label={words.player}
          autocomplete="off"
          spellcheck={false}
          maxLength={MOST_NAME_CHARACTERS}
          value={player}
          onInput={({ currentTarget }) => onChange({ player: currentTarget.value })}
        />
      </div>
      <Field
        label={words.side}
        values={["either", "black", "white"]}
        names={words.sides}
        value={side}
        events={events}
        onChoose={(side) => onChange({ side })}
      />
      {answer?.players.length ? (
        <div class="explorer-players">
          {answer.players.map(({ name, games }) => (
            <button
              key={name}
              type="button"
              class="plain"
              onClick={() => onChange({ player: name })}
            >
              <bdi>{name}</bdi> <span class="small">{t.whole(games)}</span>
            </button>
          ))}
        </div>
      ) : null}
      <Field
        label={words.from}
        values={years}
        names={names}
        value={from}
        events={events}
        onChoose={(from) => onChange({ from, to: to && Math.max(from, to) })}
      />
      <Field
        label={words.to}
        values={years}
        names={names}
        value={to}
        events={events}
        onChoose={(to) => onChange({ to, from: to ? Math.min(from, to) : from })}
      />
      <Field
        label={words.scope}
        values={SCOPES}
        names={words.scopes}
        value={scope}
        events={events}
        onChoose={(scope) => onChange({ scope })}
      />
    </div>
  );
}
