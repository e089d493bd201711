import type { Strings } from ".";
import { publish } from "./en/publish";

export const publishWords = (t: Strings & { publish?: typeof publish }) => t.publish ?? publish;
