import { dialogs } from "./dialogs";
import { game } from "./game";
import { library } from "./library";
import { publish } from "./publish";
import { records } from "./records";

export const translation = { ...game, dialogs, library, records, publish };
