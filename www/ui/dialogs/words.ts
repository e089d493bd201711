import type { Strings } from "../../strings";
import { dialogs } from "../../strings/en/dialogs";

export const dialogWords = (t: Strings) => t.dialogs ?? dialogs;
