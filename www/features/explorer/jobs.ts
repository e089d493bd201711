// All that the page can ask of an explorer's worker.

import { type Content, contentOf } from "../../records/content";
import { faultError, type Warning } from "../../records/fault";
import type { GameTable } from "./archive";
import { identify, indexFile } from "./indexing";
import { type Query, Search } from "./search";
import { buildTable, type NewGame } from "./table";

function read(file: Blob, warnings?: Warning[]): Content {
  const content = contentOf(file, warnings);
  if (content === undefined) throw faultError({ code: "unopened" });
  return content;
}

export function jobsWith(onProgress: (games: number) => void) {
  const search = new Search();
  return {
    identify: (file: Blob) => identify(read(file)),
    index(file: Blob, nameFiles: Blob[], room: number) {
      const guesses: Warning[] = [];
      const names = nameFiles.map((names) => read(names));
      const indexing = indexFile(read(file, guesses), names, room, onProgress);
      if ("table" in indexing) indexing.remarks.unshift(...guesses.map((warning) => ({ warning })));
      return indexing;
    },
    setTable: (id: string, table?: GameTable) => search.set(id, table),
    setGames(id: string, games: NewGame[]) {
      const table = buildTable((add) => {
        games.forEach(add);
        return [];
      });
      search.set(id, table);
    },
    find: (query: Query) => search.find(query),
    game: (source: string, number: number, position: string) =>
      search.game(source, number, position),
  };
}

export type Jobs = ReturnType<typeof jobsWith>;
