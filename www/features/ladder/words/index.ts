import { wordsIn } from "../../../strings";
import { ladder as en } from "./en";
import { ladder as ja } from "./ja";

export const ladderWords = wordsIn({ en, ja });
