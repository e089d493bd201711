import { wordsIn } from "../../../strings";
import { playouts as en } from "./en";
import { playouts as ja } from "./ja";

export const playoutWords = wordsIn({ en, ja });
