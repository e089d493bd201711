// What Open remembers from one reading to the next, until the page is closed.

import { theArchives } from "../../features/explorer/archives";
import { isFriendLink } from "../../features/friend/friend-link";
import { readGames } from "../../records";
import { readFragment } from "../../records/link";
import type { Found } from "./game-list";

/** WTHOR's name files, by name, which the explorer may not have stored yet. */
const nameFiles = new Map<string, File>();

export const areNames = ({ list, files }: Found) =>
  list.nameFiles.length > 0 && list.nameFiles.length === files.length;

/** Reads files. Name files that come alone are given to the games that were `waiting` for them. */
export async function findGames(
  files: Blob[],
  waiting: Found | null,
  signal: AbortSignal,
): Promise<Found> {
  // Pasted text has no use for names, and need not wait for storage.
  const mayNeedNames = files.some((file) => file instanceof File);
  const stored = mayNeedNames
    ? await theArchives()
        .nameFiles()
        .catch(() => [])
    : [];
  const list = await readGames(files, signal, [...stored, ...nameFiles.values()]);
  for (const file of list.nameFiles) nameFiles.set(file.name, file);
  const found = { list, files, query: "" };
  if (!areNames(found) || !waiting?.list.missingNames.length) return found;
  return findGames([...waiting.files, ...files], null, signal);
}

const isLink = (text: string) => isFriendLink(text) || !!readFragment(text);

/** The link of ours in a text, if that has one and no other game. A link holds more than moves. */
export async function linkIn(text: string, signal: AbortSignal): Promise<string | undefined> {
  const bare = text.trim();
  const links = bare.match(/(https?:|^#)[^\s<>"]+/g)?.filter(isLink) ?? [];
  const [link] = links;
  if (!link || links.length > 1) return undefined;
  const rest = bare.replace(link, "");
  return rest && (await readGames([rest], signal)).length > 0 ? undefined : link;
}
