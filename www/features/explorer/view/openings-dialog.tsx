// The named openings, to look through and to add to a study.

import { useState } from "preact/hooks";
import { plainScene } from "../../../board/scene";
import { gameAlong } from "../../../model/game";
import { Line } from "../../../model/line";
import { nameIn, OPENINGS } from "../../../model/opening-name";
import { addLine, type Parent } from "../../../model/tree";
import { fold, wordsOf } from "../../../records/search";
import { closeDialog, openDialog } from "../../../ui/dialogs/dialog";
import { Diagram } from "../../../ui/dialogs/parts";
import { SearchBox } from "../../../ui/dialogs/rows";
import { explorerWords } from "../words";
import type { ExplorerProps } from "./props";

export function openOpenings(site: ExplorerProps) {
  openDialog(explorerWords(site.t).openings.name, <Openings {...site} />, site.t);
}

function Openings({ boards, t }: ExplorerProps) {
  const words = explorerWords(t).openings;
  const { session } = boards.shown;
  const [query, setQuery] = useState("");
  const [chosen, setChosen] = useState<string[]>([]);
  const [pointed, setPointed] = useState("");
  const sought = wordsOf(query);
  const found = OPENINGS.filter(({ moves, en, ja }) =>
    sought.every((word) => fold(`${en} ${ja}`).includes(word) || moves.startsWith(word)),
  );
  const shown = Line.read(pointed || (found[0]?.moves ?? ""));
  const scene = { ...plainScene(shown.current.board), numbered: shown.path };

  const lines = chosen.map((moves) => Line.read(moves).path);
  const withLines = <Root extends Parent>(root: Root) => lines.reduce(addLine, root);
  function add(isNew: boolean) {
    closeDialog();
    if (isNew) void boards.openRecord(withLines(gameAlong(Line.read(""))), lines.at(-1));
    else session.edit(withLines, lines.at(-1));
  }
  const toggle = (moves: string) =>
    setChosen(chosen.includes(moves) ? chosen.filter((it) => it !== moves) : [...chosen, moves]);
  return (
    <div class="openings">
      <SearchBox label={words.search} query={query} onQuery={setQuery} status={`${found.length}`} />
      <Diagram scene={scene} label={t.board} />
      <fieldset aria-label={words.name}>
        {found.map((opening) => (
          <label key={opening.moves} class="tick" onPointerEnter={() => setPointed(opening.moves)}>
            <input
              type="checkbox"
              checked={chosen.includes(opening.moves)}
              onFocus={() => setPointed(opening.moves)}
              onChange={() => toggle(opening.moves)}
            />
            <span>
              {nameIn(t.lang, opening)} <small class="small">{opening.moves}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <div class="buttons">
        {!session.game.start && (
          <button type="button" class="action" disabled={!chosen[0]} onClick={() => add(false)}>
            {words.add(chosen.length)}
          </button>
        )}
        <button type="button" class="plain" disabled={!chosen[0]} onClick={() => add(true)}>
          {t.site.newStudy}
        </button>
      </div>
    </div>
  );
}
