/** Reads one set of files. The page then stops this worker, which frees its memory. */
import init, { declaredEncoding, isWthor, Reader } from "../wasm/records/outflank.js";
import type { Problem } from "./list";
import type { FromWorker, ToWorker } from "./protocol";

/** Only workers have it, so the page's types lack it. */
declare const FileReaderSync: new () => {
  readAsText(blob: Blob, encoding: string): string;
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
};

const MOST_PROBLEMS = 100;

const post = (message: FromWorker) => self.postMessage(message);

/** A WTHOR file's bytes or another's text; nothing for a folder or a file that has gone. */
function contentOf(source: Blob): Uint8Array<ArrayBuffer> | string | undefined {
  const files = new FileReaderSync();
  try {
    const bytes = new Uint8Array(files.readAsArrayBuffer(source));
    return isWthor(bytes) ? bytes : files.readAsText(source, declaredEncoding(bytes) ?? "utf-8");
  } catch {
    return undefined;
  }
}

function readAll({ sources, nameFiles: earlier }: ToWorker): void {
  const problems: Problem[] = [];
  let file = "";
  let unopened = 0;
  const reader = new Reader(MOST_PROBLEMS, (finding) => {
    if ("fault" in finding) problems.push({ file, ...finding });
    else post({ type: "games", page: { ...finding, file, text: new Blob([finding.text]) } });
  });

  for (const names of earlier.map(contentOf)) {
    if (names instanceof Uint8Array) reader.addNames(names);
  }
  const all = sources.map((source) => ({
    name: source instanceof File ? source.name : "",
    content: contentOf(source),
  }));
  const nameFiles: File[] = [];
  const games = all.filter(({ name, content }) => {
    if (!(content instanceof Uint8Array && reader.addNames(content))) return true;
    nameFiles.push(new File([content], name));
    return false;
  });
  // Name files with no games are read as games, which tells the user what is missing.
  for (const { name, content } of games.length > 0 ? games : all) {
    file = name;
    if (typeof content === "string") reader.readText(content);
    else if (content) reader.readWthor(content);
    else {
      unopened++;
      problems.push({ file, fault: { code: "unopened" } });
    }
  }
  const hasWthor = games.some(({ content }) => content instanceof Uint8Array);
  const missingNames = hasWthor ? reader.missingNames() : [];
  const problemCount = reader.problemCount + unopened;
  post({ type: "done", report: { problems, problemCount, nameFiles, missingNames } });
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    await init({ module_or_path: data.module });
    readAll(data);
  } catch (error) {
    // A rejection, unlike an exception, would never reach the page.
    post({ type: "crash", reason: String(error) });
  }
};
