import type { Translation } from "../../game/strings";
import { dialogs } from "./dialogs";
import { game } from "./game";
import { study } from "./study";

export const translation: Translation = { ...game, study, dialogs };
