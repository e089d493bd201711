// What an opponent answers with. These are among the package's types, so they import no others.

import type { Analysis, SearchResult } from "../engine";

/** An analysis, with the fields that every opponent's result has. */
export type MasterResult = Analysis & { style: "master"; playouts: 0; exact?: number };

export type MoveResult = SearchResult | MasterResult;

/** A search's result, and how many threads ran it. */
export type Search = MoveResult & { threads: number };
