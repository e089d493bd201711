// What Open remembers from one reading to the next, until the page is closed.

import { readGames } from "../../records";
import { isFriendLink } from "../../records/friend-link";
import { readFragment } from "../../records/link";
import type { Found } from "./game-list";

/** WTHOR's name files, by name. They serve every year of the archive. */
const nameFiles = new Map<string, File>();

/** Reads files. Name files that come alone are given to the games that were `waiting` for them. */
export async function findGames(
  files: Blob[],
  waiting: Found | null,
  signal: AbortSignal,
): Promise<Found> {
  const list = await readGames(files, signal, [...nameFiles.values()]);
  for (const file of list.nameFiles) nameFiles.set(file.name, file);
  const areNames = list.nameFiles.length > 0 && list.nameFiles.length === files.length;
  if (areNames && waiting?.list.missingNames.length) return findGames(waiting.files, null, signal);
  return { list, files, query: "" };
}

const isLink = (text: string) => isFriendLink(text) || !!readFragment(text);

/** The link of ours in a text, if that has one and no other game. A link holds more than moves. */
export async function linkIn(text: string, signal: AbortSignal): Promise<string | undefined> {
  const links = text.match(/(https?:|^#)[^\s<>"]+/g)?.filter(isLink) ?? [];
  const [link] = links;
  if (!link || links.length > 1) return undefined;
  const rest = text.replace(link, "");
  return rest && (await readGames([rest], signal)).length > 0 ? undefined : link;
}
