// Downloads the file that `src` names.

import { fetchFile } from "../../platform/download";
import type { Reason } from "../../platform/failure";
import { MAX_BYTES } from "../../records";
import { faultError } from "../../records/fault";
import { publishWords } from "../../strings/publish-words";
import { quote } from "../attributes";
import { recordFailure } from "./failure";

export interface FileRequest {
  src: string;
  ownOriginOnly: boolean;
  cache?: RequestCache;
  signal: AbortSignal;
}

export async function fetchRecord(request: FileRequest) {
  // Unless it is asked to check, a browser may keep a file for days after its author has corrected it.
  const { src, ownOriginOnly, cache = "no-cache", signal } = request;
  const options = { ...(ownOriginOnly && ownOriginOptions(src)), cache, signal, limit: MAX_BYTES };
  const file = await fetchFile(src, options).catch((reason: Reason) => {
    if (reason.code === "oversized") {
      throw faultError({ code: "tooLarge", megabytes: MAX_BYTES / 2 ** 20 });
    }
    throw recordFailure((t) => {
      const words = publishWords(t);
      const sentence = words.notDownloaded(quote(src), t.fault(reason));
      // A browser does not tell a refusal from a server that is down.
      if (reason.code !== "unreachable") return sentence;
      if (ownOriginOnly) return `${sentence} ${words.noRedirects}`;
      return isOwnOrigin(src) ? sentence : `${sentence} ${words.needsCors}`;
    }, true);
  });
  return decoded(file);
}

function isOwnOrigin(src: string): boolean {
  try {
    return new URL(src, document.baseURI).origin === location.origin;
  } catch {
    return false;
  }
}

/** Has the browser refuse a redirect to another origin before it contacts that. */
function ownOriginOptions(src: string): RequestInit {
  if (!isOwnOrigin(src)) throw recordFailure((t) => publishWords(t).otherOrigin(quote(src)));
  // A sandboxed page is of no origin, so there no redirect can be told to be safe.
  return origin === location.origin ? { mode: "same-origin" } : { redirect: "error" };
}

/** Servers often name a charset by default, so it counts only where the file itself says nothing. */
async function decoded(file: Blob): Promise<Blob | string> {
  const charset = file.type.match(/charset="?([^\s";]+)/)?.[1];
  if (!charset) return file;
  const bytes = await file.arrayBuffer();
  const decode = (encoding: string) => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return undefined;
    }
  };
  // UTF-16 and WTHOR's files have zeros, and SGF names its own encoding.
  const isSilent = decode("utf-8") === undefined && !/\0|CA\s*\[/.test(`${decode("latin1")}`);
  return (isSilent && decode(charset)) || file;
}
