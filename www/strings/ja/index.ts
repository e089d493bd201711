import { dialogs } from "./dialogs";
import { explorer } from "./explorer";
import { friend } from "./friend";
import { game } from "./game";
import { library } from "./library";
import { publish } from "./publish";
import { records } from "./records";
import { study } from "./study";

export const translation = {
  ...game,
  study,
  dialogs,
  explorer,
  library,
  records,
  publish,
  friendGame: friend,
};
