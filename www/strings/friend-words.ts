import type { Strings } from ".";
import { friend } from "./en/friend";

export const friendWords = (t: Strings) => t.friendGame ?? friend;
