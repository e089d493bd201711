import { isAsPlayed, tagOf, wasPlayedHere } from "../../../model/game";
import { studyWords } from "../words";
import { editing } from "./annotations";
import type { StudyProps } from "./props";

const MOST_CHARACTERS = 200;
const TAGS = ["Title", "Black", "White", "Event", "Date"] as const;

/** People write a score with any dash, and with spaces around it. */
const asResult = (text: string) =>
  text.normalize("NFKC").replace(/(?<=\d)\s*[\p{Pd}−ー:]\s*(?=\d)/u, "-");

/** The study's title, and who played the game, where and with what result. */
export function Details(props: StudyProps) {
  const { study, session, t } = props;
  const { game } = session;
  const words = studyWords(t).details;
  const isRecord = !wasPlayedHere(game);
  function field(name: keyof typeof words.fields, text: string, set: (text: string) => void) {
    return (
      <label key={name} data-name={name}>
        <span>{words.fields[name]}</span>
        <input
          type="text"
          dir="auto"
          placeholder={name === "Date" ? "YYYY.MM.DD" : undefined}
          {...editing(props, text, MOST_CHARACTERS, set)}
        />
      </label>
    );
  }
  return (
    <div class="details">
      {TAGS.map((name) => field(name, tagOf(game, name), (text) => study.setTag(name, text)))}
      {isRecord && field("Result", game.result, (text) => study.setResult(asResult(text)))}
      {isRecord && !isAsPlayed(game) && (
        <p>
          {words.notAsPlayed}{" "}
          <button type="button" class="link" onClick={() => study.markAsPlayed()}>
            {words.markAsPlayed}
          </button>
        </p>
      )}
    </div>
  );
}
