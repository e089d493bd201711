import { forfeitIn, type Game, tagOf } from "../model/game";
import { isolated } from "../records/bidi";
import type { Strings } from "../strings";
import { publishWords } from "../strings/publish-words";
import { clipped } from "./clipped";

/** A result such as `W+R` in words. */
export function forfeitWords(result: string, t: Strings): string | undefined {
  const forfeit = forfeitIn(result);
  return forfeit && t.forfeits[forfeit.reason](forfeit.winner);
}

/** Where and when a game was played, how it ended and who wrote its notes, on one line. */
export function factsOf(game: Game, t: Strings, ...more: string[]): string {
  // PGN writes question marks for what is not known.
  const known = (value: string) => (/[^?.]/.test(value) ? isolated(clipped(value)) : "");
  const tag = (name: string) => known(tagOf(game, name));
  const facts = [
    ...["Event", "Site", "Date"].map(tag),
    forfeitWords(game.result, t) ??
      (game.result && t.site.recorded(isolated(clipped(game.result)))),
    tag("Annotator") && publishWords(t).annotator(tag("Annotator")),
    ...more,
  ];
  return facts.filter(Boolean).join(" · ");
}
