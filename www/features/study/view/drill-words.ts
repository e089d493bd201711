import { prompt, refusal, type StatusText } from "../../puzzles/parts";
import { puzzleWords } from "../../puzzles/words";
import type { Drill, Result } from "../drill/drill";
import { studyWords } from "../words";
import type { StudyProps } from "./props";

export type DrillProps = StudyProps & { drill: Drill };

const squaresOf = ({ target }: Result) => target.answers.map(({ square }) => square);

/** What is asked of the user, or how their move did. */
export function drillStatus({ session, t, drill }: DrillProps): StatusText {
  const words = studyWords(t).drill;
  const { run, question, result } = drill;
  if (!run) return { title: words.choose, detail: words.about };
  const { total, missed } = run.schedule;
  if (drill.isComplete) {
    return {
      title: words.complete,
      detail: words.score(total - missed.size, total),
      isRight: true,
    };
  }
  if (!result && drill.isAtLineEnd) return { title: words.lineEnd, detail: words.noAnswer };
  if (!result) {
    const title = question && missed.has(question) ? words.again : words.find(t.sides[run.side]);
    return { title: question ? title : words.newLine, detail: prompt(session, t) };
  }
  if (result.answer) {
    const detail = drill.isAtLineEnd ? words.lineEnd : prompt(session, t);
    return { title: rightText(result, result.answer, t), detail, isRight: true };
  }
  const detail = refusal(session, t) || words.play(squaresOf(result));
  if (!result.square) return { title: words.shown(squaresOf(result)), detail };
  const moves = drill.repertoire.movesAt(result.target.position);
  const bad = moves.find(({ square }) => square === result.square);
  const title = bad ? words.markedBad(bad.square) : words.notInStudy(result.square);
  return { title, detail, isRight: false };
}

function rightText(result: Result, answer: string, t: StudyProps["t"]): string {
  const words = studyWords(t).drill;
  const others = squaresOf(result).filter((square) => square !== answer);
  if (result.square !== answer) return words.mirrored(`${result.square}`, answer);
  return others.length > 0 ? words.alsoRight(answer, others) : puzzleWords(t).right(answer);
}
