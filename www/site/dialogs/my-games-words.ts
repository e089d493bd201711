import { friendWords } from "../../features/friend/words";
import type { Summary } from "../../library/summary";
import { handicapOf } from "../../model/handicap";
import type { Strings } from "../../strings";
import { libraryWords } from "../../strings/library-words";
import { playerName } from "../../strings/player-name";
import { dialogWords } from "../../ui/dialogs/words";
import { forfeitWords } from "../../ui/facts";

/** Gives what a game's row says, and the text in which a search looks. */
export function describer(t: Strings) {
  const words = { ...dialogWords(t), ...libraryWords(t).myGames };
  const when = new Intl.DateTimeFormat(t.lang, { dateStyle: "medium", timeStyle: "short" });
  return (summary: Summary) => {
    const { kind, event, date, moves, reviewed, changed, turn } = summary;
    const black = summary.black || playerName(summary, "black", t);
    const white = summary.white || playerName(summary, "white", t);
    const names = black || white ? words.versus(black || "?", white || "?") : "";
    const title = summary.title || names || words.study;
    const score = forfeitWords(summary.result, t) ?? summary.result.replace(/(?<=\d)-/, "–");
    const handicap = handicapOf(summary.played.split(" ", 2).join(" "));
    const result =
      (turn && friendWords(t).turns[turn]) ||
      score ||
      (kind === "unfinished" ? words.unfinished : "");
    const facts = [
      summary.title && names,
      event,
      date,
      handicap ? words.newGame.given(t.sides[handicap.side], handicap.corners) : "",
      words.moves(moves),
      when.format(changed),
      reviewed ? words.reviewed : "",
    ];
    const searched = [title, ...facts, result, summary.result, kind === "study" ? words.study : ""];
    return { title, facts, result, searched: searched.join(" ") };
  };
}
