import { dialogs } from "./dialogs";
import { game } from "./game";
import { study } from "./study";

export const translation = { ...game, study, dialogs };
