// What the element downloads for mode="puzzle".

import type { Mode } from "../game/mode";
import { Puzzle } from "./puzzle";
import css from "./view/puzzle.css?inline";
import { PuzzleView } from "./view/puzzle-view";

export const mode: Mode = {
  css,
  begin(session) {
    const puzzle = new Puzzle(session, session.game);
    puzzle.restart();
    return { guide: puzzle, view: (props) => <PuzzleView {...props} puzzle={puzzle} /> };
  },
};
