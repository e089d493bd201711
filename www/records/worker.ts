/** Reads one set of files. The page then stops this worker, which frees its memory. */
import init, { isWthor, Reader } from "../wasm/records/outflank.js";
import type { Problem } from "./list";
import type { FromWorker, ToWorker } from "./protocol";

/** Only workers have it, so the page's types lack it. */
declare const FileReaderSync: new () => {
  readAsText(blob: Blob, encoding: string): string;
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
};

const MOST_PROBLEMS = 100;
const WTHOR_HEADER_BYTES = 16;

const post = (message: FromWorker) => self.postMessage(message);

/** A WTHOR file's bytes or another's text; nothing for a folder or a file that has gone. */
function contentOf(source: Blob): Uint8Array | string | undefined {
  const files = new FileReaderSync();
  const bytes = (blob: Blob) => new Uint8Array(files.readAsArrayBuffer(blob));
  try {
    if (isWthor(bytes(source.slice(0, WTHOR_HEADER_BYTES)))) return bytes(source);
    return files.readAsText(source, "utf-8");
  } catch {
    return undefined;
  }
}

function readAll(sources: Blob[]): void {
  const problems: Problem[] = [];
  let file = "";
  let unopened = 0;
  const reader = new Reader(MOST_PROBLEMS, (finding) => {
    if ("fault" in finding) problems.push({ file, ...finding });
    else post({ type: "games", page: { ...finding, file, text: new Blob([finding.text]) } });
  });

  const all = sources.map((source) => ({ source, content: contentOf(source) }));
  const games = all.filter(
    ({ content }) => !(content instanceof Uint8Array && reader.addNames(content)),
  );
  // Name files with no games are read as games, which tells the user what is missing.
  for (const { source, content } of games.length > 0 ? games : all) {
    file = source instanceof File ? source.name : "";
    if (typeof content === "string") reader.readText(content);
    else if (content) reader.readWthor(content);
    else {
      unopened++;
      problems.push({ file, fault: { code: "unopened" } });
    }
  }
  post({ type: "done", problems, problemCount: reader.problemCount + unopened });
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    await init({ module_or_path: data.module });
    readAll(data.sources);
  } catch (error) {
    // A rejection, unlike an exception, would never reach the page.
    post({ type: "crash", reason: String(error) });
  }
};
