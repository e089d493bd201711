import { wordsIn } from "../../../strings";
import { study as en } from "./en";
import { study as ja } from "./ja";

export const studyWords = wordsIn({ en, ja });
