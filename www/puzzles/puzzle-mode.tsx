// What the element downloads for mode="puzzle".

import type { Mode } from "../play/mode";
import { Puzzle } from "./puzzle";
import css from "./puzzle.css?inline";
import { PuzzleView } from "./puzzle-view";

export const mode: Mode = {
  css,
  begin(session) {
    const puzzle = new Puzzle(session, session.line);
    puzzle.restart();
    return { guide: puzzle, view: (props) => <PuzzleView {...props} puzzle={puzzle} /> };
  },
};
