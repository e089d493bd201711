import { wordsIn } from "../../../strings";
import { mistakes as en } from "./en";
import { mistakes as ja } from "./ja";

export const mistakeWords = wordsIn({ en, ja });
