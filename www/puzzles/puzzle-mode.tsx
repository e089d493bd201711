// What the element downloads for mode="puzzle".

import type { Mode } from "../play/mode";
import { Puzzle } from "./puzzle";
import css from "./puzzle.css?inline";
import { PuzzleView, puzzleHosts } from "./puzzle-view";

export const mode: Mode = {
  css,
  begin(session) {
    const puzzle = new Puzzle(session, session.line);
    puzzle.restart();
    const view = puzzleHosts.get(session)?.(puzzle);
    return { guide: puzzle, view: view ?? ((props) => <PuzzleView {...props} puzzle={puzzle} />) };
  },
};
