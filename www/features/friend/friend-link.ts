// The link that carries a game between two friends. It has no `position`, so that a version which
// does not know it cannot open it as a study, with the best move shown.

import { replay } from "../../wasm/rules/outflank.js";

export interface FriendLink {
  id: string;
  moves: readonly string[];
}

/** Punctuation that follows a link in a message may be taken for a part of it. */
const LINK = /#friend=([\w-]{6,40})&moves=((?:[a-h][1-8]){0,60})&end(?!\w)/;

export const friendFragment = ({ id, moves }: FriendLink) =>
  `#friend=${id}&moves=${moves.join("")}&end`;

export const isFriendLink = (address: string) => address.includes("#friend=");

/** Null if it is cut off or damaged: a part of a game would seat its reader at the wrong move. */
export function readFriendLink(address: string): FriendLink | null {
  const [, id, moves = ""] = address.match(LINK) ?? [];
  if (!id) return null;
  try {
    return { id, moves: replay(moves).plies.flatMap(({ move }) => move ?? []) };
  } catch {
    return null;
  }
}
