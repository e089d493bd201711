import { wordsIn } from "../../../../strings";
import { puzzles as en } from "./en";
import { puzzles as ja } from "./ja";

export const trainerWords = wordsIn({ en, ja });
