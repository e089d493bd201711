// All that the page can ask of an explorer's worker.

import { type Content, contentOf } from "../records/content";
import { faultError } from "../records/fault";
import type { GameTable } from "./archive";
import { identify, indexFile } from "./indexing";
import { type Query, Search } from "./search";
import { buildTable, type NewGame } from "./table";

function read(file: Blob): Content {
  const content = contentOf(file);
  if (content === undefined) throw faultError({ code: "unopened" });
  return content;
}

export function jobsWith(onProgress: (games: number) => void) {
  const search = new Search();
  return {
    identify: (file: Blob) => identify(read(file)),
    index: (file: Blob, names: Blob[], room: number) =>
      indexFile(read(file), names.map(read), room, onProgress),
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
