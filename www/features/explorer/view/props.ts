import type { Library } from "../../../library/library";
import type { Session } from "../../../model/session";
import type { Path } from "../../../model/tree";
import type { GameRecord } from "../../../records/record";
import type { Strings } from "../../../strings";
import type { ArchivedGame } from "../explorer";

/** What the explorer needs of the site around it. */
export interface ExplorerProps {
  t: Strings;
  boards: {
    readonly shown: { session: Session };
    readonly library: Library;
    studyGame(game: string | ArchivedGame, plyFrom: (start: string) => number): Promise<void>;
    openRecord(record: GameRecord, path?: Path): Promise<void>;
    explore(): Promise<void>;
  };
}
