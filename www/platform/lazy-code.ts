/**
 * Runs each `import()` of the build; scripts/chunks.js sees to that. Browsers remember a failed
 * import for as long as the page lives, so its files are first downloaded like any others, and
 * imported from the browser's cache once all of them are whole.
 */
import { Download, STALL_MS } from "./download";
import { failure } from "./failure";

/** The name of the chunk that this is in. The build fills it in. */
declare const OWN_CHUNK: string;

/** A chunk ends with its exports, so one that was cut off has none, and nor has an error page. */
async function checkChunk(file: Blob) {
  if (!/\bexport\s*\{[^}]*\}/.test(await file.text())) throw new SyntaxError("It has no exports.");
}

const downloads = new Map<string, Download<void>>();

/** The page's own scripts have all arrived before any of them runs. */
const isMissing = (name: string) =>
  !document.querySelector(`link[rel="modulepreload"][href$="/${name}"]`);

function download(name: string): Promise<void> {
  // Not `new URL`, which a host's bundler would take for an asset to look for.
  const url = import.meta.url.split(OWN_CHUNK)[0] + name;
  const file = downloads.get(name) ?? new Download(url, "feature", checkChunk);
  downloads.set(name, file);
  return file.get();
}

/** `chunks` are those that `load` needs and its caller has not loaded, the imported one first. */
export async function importCode<Code>(load: () => Promise<Code>, chunks: string[]): Promise<Code> {
  // A host's bundler makes other chunks, whose names only it knows.
  const isOwnBuild = import.meta.url.includes(OWN_CHUNK) && `${load}`.includes(`/${chunks[0]}`);
  if (isOwnBuild) await Promise.all(chunks.filter(isMissing).map(download));
  return new Promise((resolve, reject) => {
    const fail = (code: "stalled" | "unreachable", cause?: unknown) =>
      reject(failure({ code: "notDownloaded", part: "feature", reason: { code } }, cause));
    const timer = setTimeout(() => fail("stalled"), STALL_MS);
    load()
      .then(resolve, (error) => fail("unreachable", error))
      .finally(() => clearTimeout(timer));
  });
}
