import { wordsIn } from "../../../strings";
import { friend as en } from "./en";
import { friend as ja } from "./ja";

export const friendWords = wordsIn({ en, ja });
