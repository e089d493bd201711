import type { Strings } from ".";
import { library } from "./en/library";

export const libraryWords = (t: Strings) => t.library ?? library;
