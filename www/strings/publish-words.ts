import type { Strings } from ".";
import { publish } from "./en/publish";

export const publishWords = (t: Strings) => t.publish ?? publish;
