import { wordsIn } from "../../../strings";
import { puzzle as en } from "./en";
import { puzzle as ja } from "./ja";

export const puzzleWords = wordsIn({ en, ja });
