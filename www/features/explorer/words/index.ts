import { wordsIn } from "../../../strings";
import { explorer as en } from "./en";
import { explorer as ja } from "./ja";

export const explorerWords = wordsIn({ en, ja });
