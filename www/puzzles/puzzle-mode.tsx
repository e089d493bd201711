// What the element downloads for mode="puzzle".

import { parentAt } from "../model/tree";
import type { Mode } from "../play/mode";
import { pauseAfter } from "../play/pace";
import { AuthoredPuzzle, answersAt } from "./authored-puzzle";
import { AuthoredView } from "./authored-view";
import { Puzzle } from "./puzzle";
import css from "./puzzle.css?inline";
import { PuzzleView, puzzleHosts } from "./puzzle-view";

export const mode: Mode = {
  css,
  begin(session, isRecord) {
    const parent = isRecord ? parentAt(session.game, session.line) : undefined;
    if (answersAt(parent).length > 0) {
      const puzzle = new AuthoredPuzzle(session, (line) => pauseAfter(line, false));
      session.attempt(puzzle.start);
      return { guide: puzzle, view: (props) => <AuthoredView {...props} puzzle={puzzle} /> };
    }
    const puzzle = new Puzzle(session, session.line);
    puzzle.restart();
    const view =
      puzzleHosts.get(session)?.(puzzle) ??
      ((props) => <PuzzleView {...props} puzzle={puzzle} comment={parent?.comment} />);
    return { guide: puzzle, view };
  },
};
