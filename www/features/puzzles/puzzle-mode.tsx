// What the element downloads for mode="puzzle".

import { parentAt } from "../../model/tree";
import type { Begin } from "../../ui/mode";
import { pauseAfter } from "../../ui/pace";
import { AuthoredPuzzle, answersAt } from "./authored-puzzle";
import { AuthoredView } from "./authored-view";
import { Puzzle } from "./puzzle";
import css from "./puzzle.css?inline";
import { PuzzleView } from "./puzzle-view";

export const begin: Begin = (session, record) => {
  const parent = record && parentAt(session.game, session.line);
  if (answersAt(parent).length > 0) {
    const mode = new AuthoredPuzzle(session, (line) => pauseAfter(line, false));
    session.attempt(mode.start);
    return { mode, css, view: (props) => <AuthoredView {...props} puzzle={mode} /> };
  }
  const mode = new Puzzle(session, session.line);
  mode.restart();
  const comment = parent?.comment;
  return { mode, css, view: (props) => <PuzzleView {...props} puzzle={mode} comment={comment} /> };
};
